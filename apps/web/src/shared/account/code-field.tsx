import { Form, Input } from 'antd';
import { useTexts } from './texts';

/** `code`: the digits of a second factor, or a recovery code. */
export function CodeField({ isRecovery = false }) {
  const t = useTexts();
  return (
    <Form.Item
      name="code"
      label={t(isRecovery ? 'recoveryCode' : 'code')}
      rules={[{ required: true, whitespace: true }]}
    >
      <Input
        size="large"
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        style={{ letterSpacing: '0.15em' }}
      />
    </Form.Item>
  );
}
