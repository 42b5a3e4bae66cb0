import { Card, Flex } from 'antd';
import type { ReactNode } from 'react';
import { Section } from '../../shared/ui/section';

interface PromptProps {
  title: string;
  text: string;
  children: ReactNode;
}

/** Something that waits for the customer. */
export function Prompt({ title, text, children }: PromptProps) {
  return (
    <Card style={{ borderColor: 'var(--ant-color-primary)' }}>
      <Section title={title}>
        <div style={{ whiteSpace: 'pre-line' }}>{text}</div>
        <Flex gap={8} wrap>
          {children}
        </Flex>
      </Section>
    </Card>
  );
}
