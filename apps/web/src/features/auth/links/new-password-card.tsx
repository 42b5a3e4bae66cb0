import { Button, Form } from 'antd';
import { useNavigate } from 'react-router-dom';
import type { PasswordReset } from '../../../api/api.generated';
import { renewSession } from '../../../api/transport/renew-session';
import { store } from '../../../api/store';
import { NewPasswordFields } from '../../../shared/account/new-password-fields';
import { useAction, type Mutation } from '../../../shared/actions/use-action';
import { AuthCard } from '../auth-card';
import { useTexts } from '../texts';
import { LinkAccount } from './link-account';
import type { OpenLink } from './mailed-link';

interface NewPasswordCardProps {
  link: OpenLink;
  endpoint: Mutation<{ passwordReset: PasswordReset }, unknown>;
}

export function NewPasswordCard({ link, endpoint }: NewPasswordCardProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const { token, accountEmail: email, isVerified } = link;
  const [form] = Form.useForm<{ newPassword: string }>();
  const save = useAction(endpoint, {
    form,
    fields: { password: 'newPassword' },
    success: [t('reset.done'), t('reset.doneText', { email })],
    onRefusal: { link_invalid: link.reload },
    async onSuccess() {
      // The new password has ended this browser's sign-in too, if it was the same account's.
      await renewSession(store);
      await navigate('/auth', { replace: true, state: { email } });
    },
  });

  return (
    <AuthCard
      title={t('reset.chooseTitle')}
      subtitle={t(isVerified ? 'reset.chooseSubtitle' : 'reset.claimSubtitle')}
    >
      <LinkAccount link={link} />
      <Form
        form={form}
        layout="vertical"
        requiredMark={false}
        onFinish={({ newPassword: password }) =>
          void save.run({ passwordReset: { token, password } })
        }
      >
        <NewPasswordFields />
        <Button type="primary" htmlType="submit" block loading={save.isRunning}>
          {t('reset.save')}
        </Button>
      </Form>
    </AuthCard>
  );
}
