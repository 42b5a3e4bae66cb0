import { Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import styles from './notice-page.module.css';
import { useDocumentTitle } from './use-document-title';

interface NoticePageProps {
  icon: ReactNode;
  tone?: 'primary' | 'warning' | 'error';
  title: string;
  text?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A whole page that says one thing and offers the way on. */
export function NoticePage({
  icon,
  tone = 'primary',
  title,
  text,
  actions,
  children,
}: NoticePageProps) {
  useDocumentTitle(title);
  return (
    <section className={styles.notice}>
      <div className={styles.icon} data-tone={tone} aria-hidden>
        {icon}
      </div>
      <Typography.Title style={{ margin: 0 }}>{title}</Typography.Title>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.details}>{children}</div>}
      <Flex justify="center" gap={12} wrap>
        {actions}
      </Flex>
    </section>
  );
}
