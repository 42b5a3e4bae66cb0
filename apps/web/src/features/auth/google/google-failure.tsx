import { Alert } from 'antd';
import { useSearchParams } from 'react-router-dom';
import { SupportContact } from '../../../shared/account/support-contact';
import { useTexts } from '../texts';

const FAILURES = ['cancelled', 'account_exists', 'account_suspended', 'failed'] as const;

export function GoogleFailure() {
  const t = useTexts();
  const outcome = useSearchParams()[0].get('google');
  const failure = FAILURES.find((known) => known === outcome);
  if (!failure) return null;
  return (
    <Alert
      type="error"
      showIcon
      title={t('google.error')}
      description={
        <>
          {t(`google.${failure}`)} {failure === 'account_suspended' && <SupportContact />}
        </>
      }
      style={{ marginBottom: 20 }}
    />
  );
}
