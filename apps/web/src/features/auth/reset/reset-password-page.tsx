import { Button, Form } from 'antd';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { api } from '../../../api/api.generated';
import { renewSession } from '../../../api/renew-session';
import { store } from '../../../api/store';
import { NewPasswordFields } from '../../../shared/account/new-password-fields';
import { useAction } from '../../../shared/actions/use-action';
import { AuthCard } from '../auth-card';
import { DeadLink } from '../dead-link';
import { useTexts } from '../texts';

export function ResetPasswordPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token');
  const [form] = Form.useForm<{ newPassword: string }>();
  const [isDead, setIsDead] = useState(false);
  const reset = useAction(api.endpoints.resetPassword, {
    form,
    fields: { password: 'newPassword' },
    success: [t('reset.done'), t('reset.doneText')],
    onRefusal: { link_invalid: () => setIsDead(true) },
    async onSuccess() {
      // The reset has ended this browser's sign-in too, if it was the same account's.
      await renewSession(store);
      await navigate('/auth', { replace: true });
    },
  });
  if (!token || isDead) return <DeadLink renewAt="/forgot-password" />;

  return (
    <AuthCard title={t('reset.chooseTitle')} subtitle={t('reset.chooseSubtitle')}>
      <Form
        form={form}
        layout="vertical"
        requiredMark={false}
        onFinish={({ newPassword }) =>
          void reset.run({ passwordReset: { token, password: newPassword } })
        }
      >
        <NewPasswordFields />
        <Button type="primary" htmlType="submit" block loading={reset.isRunning}>
          {t('reset.save')}
        </Button>
      </Form>
    </AuthCard>
  );
}
