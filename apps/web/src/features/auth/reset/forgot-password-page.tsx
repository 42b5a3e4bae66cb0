import { Alert, Button, Form } from 'antd';
import { useState } from 'react';
import { api, type PasswordResetRequest } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { LinkButton } from '../../../shared/ui/link-button';
import { AuthCard } from '../auth-card';
import { EmailField } from '../email-field';
import { useTexts } from '../texts';

export function ForgotPasswordPage() {
  const t = useTexts();
  const [form] = Form.useForm<PasswordResetRequest>();
  const email = Form.useWatch('email', form);
  const [sentTo, setSentTo] = useState<string>();
  const request = useAction(api.endpoints.requestPasswordReset, {
    form,
    onSuccess: (_reply, { passwordResetRequest }) => setSentTo(passwordResetRequest.email),
  });
  return (
    <AuthCard title={t('reset.title')} subtitle={t('reset.subtitle')}>
      {sentTo && (
        <Alert
          type="success"
          showIcon
          title={t('reset.sent', { email: sentTo })}
          style={{ marginBottom: 20 }}
        />
      )}
      <Form
        form={form}
        layout="vertical"
        requiredMark={false}
        onFinish={(passwordResetRequest) => void request.run({ passwordResetRequest })}
      >
        <EmailField />
        <Button type="primary" htmlType="submit" block loading={request.isRunning}>
          {t('reset.send')}
        </Button>
      </Form>
      <LinkButton type="link" block to="/auth" state={{ email }} style={{ marginTop: 12 }}>
        {t('backToSignIn')}
      </LinkButton>
    </AuthCard>
  );
}
