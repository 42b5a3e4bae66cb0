import { Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import styles from './profile.module.css';

interface RowProps {
  title: ReactNode;
  detail?: ReactNode;
  /** Its tag or button. */
  children?: ReactNode;
}

export function Row({ title, detail, children }: RowProps) {
  return (
    <li className={styles.row}>
      <Flex vertical>
        <Typography.Text strong>{title}</Typography.Text>
        <Typography.Text type="secondary">{detail}</Typography.Text>
      </Flex>
      {children}
    </li>
  );
}
