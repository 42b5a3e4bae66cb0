import { SafetyOutlined } from '@ant-design/icons';
import { Card, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useDocumentTitle } from '../../shared/ui/use-document-title';
import { useTexts } from './texts';

interface AuthCardProps {
  title: string;
  subtitle: string;
  children: ReactNode;
}

export function AuthCard({ title, subtitle, children }: AuthCardProps) {
  const t = useTexts();
  useDocumentTitle(title);
  return (
    <Flex
      vertical
      gap={16}
      style={{ maxWidth: 440, margin: 'clamp(0px, 3vw - 12px, 32px) auto 0' }}
    >
      <Card>
        <Flex
          vertical
          gap={4}
          style={{ marginBlock: '8px 24px', textAlign: 'center', overflowWrap: 'anywhere' }}
        >
          <Typography.Title style={{ margin: 0 }}>{title}</Typography.Title>
          <Typography.Text type="secondary">{subtitle}</Typography.Text>
        </Flex>
        {children}
      </Card>
      <Typography.Text
        type="secondary"
        style={{ fontSize: 13, textAlign: 'center', paddingInline: 16 }}
      >
        <SafetyOutlined aria-hidden /> {t('neverAsked')}
      </Typography.Text>
    </Flex>
  );
}
