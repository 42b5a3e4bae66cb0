import { Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useDocumentTitle } from './use-document-title';

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  /** Buttons or tags beside the title; they wrap below it on a phone. */
  extra?: ReactNode;
}

export function PageHeader({ title, subtitle, extra }: PageHeaderProps) {
  useDocumentTitle(title);
  return (
    <Flex justify="space-between" align="center" gap={16} wrap style={{ marginBottom: 24 }}>
      <Flex vertical gap={4} style={{ minWidth: 0 }}>
        <Typography.Title style={{ margin: 0 }}>{title}</Typography.Title>
        {subtitle && <Typography.Text type="secondary">{subtitle}</Typography.Text>}
      </Flex>
      {extra && (
        <Flex align="center" gap={8} wrap>
          {extra}
        </Flex>
      )}
    </Flex>
  );
}
