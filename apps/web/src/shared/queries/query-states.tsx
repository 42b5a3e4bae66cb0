import { Alert, Button, Empty, Flex, Spin, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useFailureTexts } from '../failures/use-failure-texts';
import { useSharedTexts } from '../texts';

export function Loading() {
  const t = useSharedTexts();
  return (
    <Flex vertical align="center" gap={16} role="status" style={{ paddingBlock: 64 }}>
      <Spin size="large" />
      <Typography.Text type="secondary">{t('loading')}</Typography.Text>
    </Flex>
  );
}

interface LoadFailureProps {
  error: unknown;
  onRetry: () => unknown;
  title?: string;
}

export function LoadFailure({ error, onRetry, title }: LoadFailureProps) {
  const t = useSharedTexts();
  const { describeFailure } = useFailureTexts();
  return (
    <Alert
      type="error"
      showIcon
      title={title ?? t('loadFailed')}
      description={
        <Flex vertical align="start" gap={12}>
          {describeFailure(error)}
          <Button onClick={() => void onRetry()}>{t('retry')}</Button>
        </Flex>
      }
    />
  );
}

/** `children` is the way out, such as a button that creates the first item. */
export function EmptyState({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={text}>
      {children}
    </Empty>
  );
}
