import { Form, Input } from 'antd';
import { useTexts } from './texts';

export function ReferenceField({ hint }: { hint: string }) {
  const t = useTexts();
  return (
    <Form.Item
      name="outgoingReference"
      label={t('reference')}
      extra={hint}
      rules={[{ required: true, whitespace: true, message: t('referenceRequired') }]}
    >
      <Input autoComplete="off" spellCheck={false} maxLength={64} />
    </Form.Item>
  );
}
