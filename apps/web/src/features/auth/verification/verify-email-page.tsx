import { useSearchParams } from 'react-router-dom';
import { useOptionalAccount } from '../../../shared/session/session-context';
import { AwaitingVerification } from './awaiting-verification';
import { EmailVerified } from './email-verified';
import { VerificationLink } from './verification-link';

export function VerifyEmailPage() {
  const token = useSearchParams()[0].get('token');
  const account = useOptionalAccount();
  if (token !== null) return <VerificationLink key={token} />;
  return account?.profile.emailVerified ? <EmailVerified /> : <AwaitingVerification />;
}
