import { Flex, Typography } from 'antd';
import { useId, type ReactNode } from 'react';
import styles from './lists.module.css';

interface SectionProps {
  title: string;
  badge?: ReactNode;
  children: ReactNode;
}

export function Section({ title, badge, children }: SectionProps) {
  const titleId = useId();
  return (
    <section className={styles.section} aria-labelledby={titleId}>
      <Flex align="center" gap={12} wrap>
        <Typography.Title id={titleId} level={2} style={{ margin: 0 }}>
          {title}
        </Typography.Title>
        {badge}
      </Flex>
      {children}
    </section>
  );
}
