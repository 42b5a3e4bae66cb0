import { Form, Input, type FormRule } from 'antd';
import { useGetAuthOptionsQuery } from '../../api/api.generated';
import { useTexts } from './texts';

/** `newPassword`, and its confirmation. */
export function NewPasswordFields() {
  const t = useTexts();
  const limit = useGetAuthOptionsQuery().data?.passwordMinLength;
  const matches: FormRule = (form) => ({
    message: t('passwordsDiffer'),
    validator: (_rule, typed) =>
      typed === form.getFieldValue('newPassword') ? Promise.resolve() : Promise.reject(new Error()),
  });
  return (
    <>
      <Form.Item
        name="newPassword"
        label={t('newPassword')}
        rules={[
          {
            required: true,
            min: limit,
            message: limit ? t('passwordTooShort', { limit }) : undefined,
          },
        ]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
      <Form.Item
        name="confirmPassword"
        label={t('confirmPassword')}
        validateFirst
        dependencies={['newPassword']}
        rules={[{ required: true, message: t('confirmRequired') }, matches]}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
    </>
  );
}
