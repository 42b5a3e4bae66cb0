import { useEffect } from 'react';
import { useVerifyEmailMutation } from '../../../api/api.generated';
import { toFailure } from '../../../api/failure';
import { LoadFailure, Loading } from '../../../shared/queries/query-states';
import { DeadLink } from '../dead-link';
import { useTexts } from '../texts';
import { EmailVerified } from './email-verified';

/** Posts the token at once, which is safe: a mail scanner that does the same uses nothing up. */
export function VerificationLink({ token }: { token: string }) {
  const t = useTexts();
  const [verify, { isSuccess, error }] = useVerifyEmailMutation();
  useEffect(() => void verify({ linkToken: { token } }), [verify, token]);

  if (isSuccess) return <EmailVerified />;
  if (!error) return <Loading />;
  if (toFailure(error).status === 400) return <DeadLink renewAt="/verify-email" />;
  return (
    <LoadFailure
      title={t('verify.linkFailed')}
      error={error}
      onRetry={() => verify({ linkToken: { token } })}
    />
  );
}
