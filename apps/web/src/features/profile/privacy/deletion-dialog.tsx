import { Checkbox, Form, Typography } from 'antd';
import { api, type Reauthentication } from '../../../api/api.generated';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../../shared/account/current-password-field';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useFormats } from '../../../shared/i18n/use-formats';
import { leaveSession } from '../../../shared/session/session-changes';
import { useTexts } from './texts';

interface DeletionDialogProps {
  /** The prepaid credit that goes with the account. */
  forfeitCents?: number;
  onClose: () => void;
}

export function DeletionDialog({ forfeitCents, onClose }: DeletionDialogProps) {
  const t = useTexts();
  const { francs } = useFormats();
  const [form] = Form.useForm<Reauthentication>();
  const deletion = useAction(api.endpoints.deleteAccount, {
    form,
    fieldOfCode: CURRENT_PASSWORD,
    failureTitle: t('deletion.failed'),
    onSuccess: () => leaveSession('/account-closed'),
  });
  return (
    <FormDialog
      form={form}
      danger
      title={t('deletion.question')}
      submitText={t('deletion.confirm')}
      isRunning={deletion.isRunning}
      onFinish={({ currentPassword }) =>
        void deletion.run({ deletionRequest: { currentPassword, forfeitCents } })
      }
      onClose={onClose}
    >
      <Typography.Paragraph>{t('deletion.warning')}</Typography.Paragraph>
      <CurrentPasswordField />
      {forfeitCents !== undefined && (
        <Consent name="forfeits">
          {t('deletion.forfeit', { amount: francs(forfeitCents, 'CFA') })}
        </Consent>
      )}
      <Consent name="understood">{t('deletion.understood')}</Consent>
    </FormDialog>
  );
}

function Consent({ name, children }: { name: string; children: string }) {
  const t = useTexts();
  return (
    <Form.Item
      name={name}
      valuePropName="checked"
      rules={[{ type: 'enum', enum: [true], required: true, message: t('deletion.tickFirst') }]}
    >
      <Checkbox>{children}</Checkbox>
    </Form.Item>
  );
}
