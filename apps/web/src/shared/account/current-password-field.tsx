import { Form, Input } from 'antd';
import { useGetSecuritySettingsQuery } from '../../api/api.generated';
import { GoogleConfirmation } from './google-confirmation';
import { useTexts } from './texts';

/** Puts the server's verdict on the password beside this field. */
export const CURRENT_PASSWORD = { current_password_incorrect: 'currentPassword' };

/** An account that signs in only with Google has no password to confirm. */
export function CurrentPasswordField() {
  const t = useTexts();
  const { data: settings } = useGetSecuritySettingsQuery();
  if (settings?.hasPassword === false) return <GoogleConfirmation />;
  return (
    <Form.Item
      name="currentPassword"
      label={t('currentPassword')}
      rules={[{ required: true, message: t('currentPasswordRequired') }]}
    >
      <Input.Password autoComplete="current-password" />
    </Form.Item>
  );
}
