import { api } from '../../../api/api.generated';
import { MailedLink } from '../links/mailed-link';
import { NewPasswordCard } from '../links/new-password-card';

export function ResetPasswordPage() {
  return (
    <MailedLink purpose="reset_password" renewAt="/forgot-password">
      {(link) => <NewPasswordCard link={link} endpoint={api.endpoints.resetPassword} />}
    </MailedLink>
  );
}
