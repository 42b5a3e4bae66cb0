import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Section } from '../../shared/ui/section';

/** Something that waits for the customer. */
export function Prompt({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card style={{ borderColor: 'var(--ant-color-primary)' }}>
      <Section title={title}>{children}</Section>
    </Card>
  );
}
