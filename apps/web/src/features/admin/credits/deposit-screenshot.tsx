import { Flex, Image, Typography } from 'antd';
import { useGetDepositScreenshotQuery } from '../../../api/api.generated';
import { LoadFailure } from '../../../shared/queries/query-states';
import { useTexts } from '../texts';

export function DepositScreenshot({ id }: { id: string }) {
  const t = useTexts();
  const { currentData, error, refetch } = useGetDepositScreenshotQuery({ id });
  if (error) return <LoadFailure error={error} onRetry={refetch} title={t('credits.screenshot')} />;
  if (!currentData?.url) return null;
  return (
    <Flex align="center" gap={16}>
      <Image
        src={currentData.url}
        alt={t('credits.screenshot')}
        // Its toolbar is labelled in English only.
        preview={{ actionsRender: () => null }}
        width={96}
        height={128}
        style={{ objectFit: 'cover', objectPosition: 'top' }}
        styles={{ root: { flex: 'none' } }}
      />
      <Typography.Text type="secondary">{t('credits.screenshot')}</Typography.Text>
    </Flex>
  );
}
