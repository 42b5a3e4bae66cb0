import { Alert, Button, Form, Input, Typography } from 'antd';
import { useState } from 'react';
import { api, useGetSecuritySettingsQuery, type EmailChange } from '../../../api/api.generated';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../../shared/account/current-password-field';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useAccount } from '../../../shared/session/session-context';
import { Row } from '../row';
import { Section } from '../section';
import { useTexts } from '../texts';

export function EmailSection() {
  const t = useTexts();
  const { email, emailVerified } = useAccount().profile;
  const pendingEmail = useGetSecuritySettingsQuery().data?.pendingEmail;
  const [isChanging, setIsChanging] = useState(false);
  const cancel = useAction(api.endpoints.cancelEmailChange, { success: t('email.cancelled') });
  return (
    <Section title={t('email.title')} hint={t('email.hint')}>
      <ul>
        <Row title={email} detail={t(emailVerified ? 'verified' : 'pending')}>
          <Button onClick={() => setIsChanging(true)}>{t('email.change')}</Button>
        </Row>
      </ul>
      {pendingEmail && (
        <Alert
          type="info"
          showIcon
          title={t('email.pending', { email: pendingEmail })}
          description={
            <Button loading={cancel.isRunning} onClick={() => void cancel.run()}>
              {t('email.cancel')}
            </Button>
          }
          style={{ overflowWrap: 'anywhere' }}
        />
      )}
      {isChanging && <EmailChangeDialog onClose={() => setIsChanging(false)} />}
    </Section>
  );
}

function EmailChangeDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [form] = Form.useForm<EmailChange>();
  const change = useAction(api.endpoints.requestEmailChange, {
    form,
    fieldOfCode: { ...CURRENT_PASSWORD, account_exists: 'newEmail' },
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={t('email.change')}
      submitText={t('email.sendLink')}
      isRunning={change.isRunning}
      onFinish={(emailChange) => void change.run({ emailChange })}
      onClose={onClose}
    >
      <Typography.Paragraph type="secondary">{t('email.changeText')}</Typography.Paragraph>
      <Form.Item
        name="newEmail"
        label={t('email.new')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input inputMode="email" autoComplete="email" autoCapitalize="none" />
      </Form.Item>
      <CurrentPasswordField />
    </FormDialog>
  );
}
