import { Form, Input } from 'antd';
import { useLocation } from 'react-router-dom';
import { useTexts } from './texts';

/** Starts with the address that the page before passed on. */
export function EmailField() {
  const t = useTexts();
  const passedOn = useLocation().state as { email?: string } | null;
  return (
    <Form.Item
      name="email"
      initialValue={passedOn?.email}
      label={t('email')}
      rules={[{ required: true, whitespace: true }]}
    >
      <Input inputMode="email" autoComplete="username" autoCapitalize="none" spellCheck={false} />
    </Form.Item>
  );
}
