import { Alert } from 'antd';
import { useAttemptedLocation } from '../../shared/session/attempted-location';
import { useTexts } from './texts';

/** Tells someone who asked for another page why they see this one. */
export function SignInReason() {
  const t = useTexts();
  const attempted = useAttemptedLocation();
  if (!attempted) return null;
  const reason = t(attempted.startsWith('/requests') ? 'neededForRequests' : 'needed');
  return <Alert type="info" showIcon title={reason} style={{ marginBottom: 20 }} />;
}
