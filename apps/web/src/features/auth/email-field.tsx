import { Form, Input } from 'antd';
import { useTexts } from './texts';

export function EmailField() {
  const t = useTexts();
  return (
    <Form.Item name="email" label={t('email')} rules={[{ required: true, whitespace: true }]}>
      <Input inputMode="email" autoComplete="username" autoCapitalize="none" spellCheck={false} />
    </Form.Item>
  );
}
