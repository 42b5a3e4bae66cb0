import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import styles from './profile.module.css';

interface SectionProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** One group of settings: what it is on the left, its controls on the right. */
export function Section({ title, hint, children }: SectionProps) {
  return (
    <Card>
      <section className={styles.section} aria-label={title}>
        <div>
          <Typography.Title level={2} style={{ margin: '0 0 4px', fontSize: 20 }}>
            {title}
          </Typography.Title>
          <Typography.Text type="secondary">{hint}</Typography.Text>
        </div>
        <div>{children}</div>
      </section>
    </Card>
  );
}
