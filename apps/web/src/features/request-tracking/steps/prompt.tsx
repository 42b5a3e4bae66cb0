import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { RequestDetails } from '../../../api/api.generated';
import { Section } from '../../../shared/ui/section';
import { useDocumentName } from '../use-document-name';

interface PromptProps {
  title: string;
  /** It is named if its order has others. */
  about?: RequestDetails;
  children: ReactNode;
}

/** Something that waits for the customer. */
export function Prompt({ title, about, children }: PromptProps) {
  const nameOf = useDocumentName();
  return (
    <Card style={{ borderColor: 'var(--ant-color-primary)' }}>
      <Section title={title}>
        {about && about.orderSize > 1 && <Typography.Text strong>{nameOf(about)}</Typography.Text>}
        {children}
      </Section>
    </Card>
  );
}
