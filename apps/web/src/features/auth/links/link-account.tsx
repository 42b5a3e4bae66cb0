import { Alert } from 'antd';
import { useOptionalAccount } from '../../../shared/session/session-context';
import { useTexts } from '../texts';
import type { OpenLink } from './mailed-link';

/** Says whose account a link acts on, which on a shared phone may not be the signed-in one. */
export function LinkAccount({ link }: { link: OpenLink }) {
  const t = useTexts();
  const signedInAs = useOptionalAccount()?.profile.email;
  const own = link.isOwn ? signedInAs : undefined;
  const other = link.isOwn ? undefined : signedInAs;
  return (
    <Alert
      showIcon
      type={other ? 'warning' : 'info'}
      title={t('link.account', { email: own ?? link.accountEmail })}
      description={other && t('link.somebodyElse', { email: other })}
      style={{ marginBottom: 20, overflowWrap: 'anywhere', textAlign: 'start' }}
    />
  );
}
