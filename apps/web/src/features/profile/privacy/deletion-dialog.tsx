import { Checkbox, Form, Typography } from 'antd';
import { api, type Reauthentication } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { leaveSession } from '../../../shared/session/session-changes';
import { CURRENT_PASSWORD, CurrentPasswordField } from '../current-password-field';
import { useTexts } from './texts';

export function DeletionDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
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
        void deletion.run({ reauthentication: { currentPassword } })
      }
      onClose={onClose}
    >
      <Typography.Paragraph>{t('deletion.warning')}</Typography.Paragraph>
      <CurrentPasswordField />
      <Form.Item
        name="understood"
        valuePropName="checked"
        rules={[{ type: 'enum', enum: [true], required: true, message: t('deletion.tickFirst') }]}
      >
        <Checkbox>{t('deletion.understood')}</Checkbox>
      </Form.Item>
    </FormDialog>
  );
}
