import { Alert } from 'antd';
import { useGetRequestQuery } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from './texts';

export function UnsentShipping({ requestId }: { requestId: string }) {
  const t = useTexts();
  const formats = useFormats();
  const cents = useGetRequestQuery({ id: requestId }).currentData?.unsentShippingCents;
  if (!cents) return null;
  return (
    <Alert
      role="status"
      type="info"
      title={t('dispute.unsent', { amount: formats.francs(cents, 'XAF') })}
      style={{ marginBottom: 16 }}
    />
  );
}
