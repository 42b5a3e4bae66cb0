import { CheckOutlined } from '@ant-design/icons';
import { api } from '../../../api/api.generated';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { AuthCard } from '../auth-card';
import { LinkAccount } from '../links/link-account';
import { MailedLink, type OpenLink } from '../links/mailed-link';
import { OwnerProofForm } from '../links/owner-proof-form';
import { useTexts } from '../texts';

export function ConfirmEmailChangePage() {
  return (
    <MailedLink purpose="change_email" renewAt="/profile?tab=contact">
      {(link) => (link.isDone ? <EmailChanged link={link} /> : <Confirmation link={link} />)}
    </MailedLink>
  );
}

function Confirmation({ link }: { link: OpenLink }) {
  const t = useTexts();
  return (
    <AuthCard
      title={t('emailChange.title')}
      subtitle={t('emailChange.text', { email: link.sentTo })}
    >
      <LinkAccount link={link} />
      <OwnerProofForm
        link={link}
        endpoint={api.endpoints.confirmEmailChange}
        submitText={t('emailChange.confirm')}
      />
    </AuthCard>
  );
}

function EmailChanged({ link }: { link: OpenLink }) {
  const t = useTexts();
  return (
    <NoticePage
      icon={<CheckOutlined />}
      title={t('emailChange.done')}
      text={t('emailChange.doneText')}
      actions={
        <LinkButton type="primary" to="/profile">
          {t('continue')}
        </LinkButton>
      }
    >
      <LinkAccount link={link} />
    </NoticePage>
  );
}
