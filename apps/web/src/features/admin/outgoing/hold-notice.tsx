import { Alert } from 'antd';
import { useGetOutgoingHoldQuery } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from './texts';

/** Set from a restore until the operator releases outgoing money. */
export const useHeldSinceBackup = () => useGetOutgoingHoldQuery().data?.backupTakenAt;

export function HoldNotice() {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const backupTakenAt = useHeldSinceBackup();
  if (!backupTakenAt) return null;
  return (
    <Alert
      type="error"
      showIcon
      title={t('hold.title')}
      description={t('hold.text', { time: dayAndTime(backupTakenAt) })}
    />
  );
}
