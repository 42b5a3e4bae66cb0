import { Alert, Button, Form, Input } from 'antd';
import { Navigate } from 'react-router-dom';
import { LegalCheckboxes } from '../../shared/account/legal-checkboxes';
import { useAttemptedLocation } from '../../shared/session/attempted-location';
import { useOptionalAccount } from '../../shared/session/session-context';
import { AuthCard } from './auth-card';
import { EmailField } from './email-field';
import { useTexts } from './texts';
import { useCredentials } from './use-credentials';

export function AuthPage() {
  const t = useTexts();
  const account = useOptionalAccount();
  const destination = useAttemptedLocation() ?? '/';
  const { form, submit, refuseEmpty, toggleMode, isSignUp, isBusy, wasCreated } = useCredentials();
  if (account) return <Navigate to={destination} replace />;

  const title = t(isSignUp ? 'createAccount' : 'signIn');
  return (
    <AuthCard title={title} subtitle={t('tagline')}>
      {wasCreated && !isSignUp && (
        <Alert type="success" showIcon title={t('created')} style={{ marginBottom: 20 }} />
      )}
      <Form
        form={form}
        layout="vertical"
        requiredMark={false}
        onFinish={submit}
        onFinishFailed={refuseEmpty}
      >
        <EmailField />
        <Form.Item name="password" label={t('password')} rules={[{ required: true }]}>
          <Input.Password autoComplete={isSignUp ? 'new-password' : 'current-password'} />
        </Form.Item>
        {isSignUp && <LegalCheckboxes />}
        <Button type="primary" htmlType="submit" block disabled={isBusy}>
          {isBusy ? t('processing') : title}
        </Button>
      </Form>
      <Button type="link" block disabled={isBusy} onClick={toggleMode} style={{ marginTop: 12 }}>
        {t(isSignUp ? 'toSignIn' : 'toSignUp')}
      </Button>
    </AuthCard>
  );
}
