import { Alert } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';

export function TotalChanged({ fromCents, toCents }: { fromCents: number; toCents: number }) {
  const t = useTexts();
  const { francs } = useFormats();
  return (
    <Alert
      type="warning"
      showIcon
      title={t('review.totalChanged', { from: francs(fromCents), to: francs(toCents) })}
      description={t('review.submitAgain')}
      style={{ gridColumn: '1 / -1' }}
    />
  );
}
