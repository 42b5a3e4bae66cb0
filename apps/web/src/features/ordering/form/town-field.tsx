import { Form, Input } from 'antd';
import { useTexts } from '../texts';

export function TownField() {
  const t = useTexts();
  return (
    <Form.Item
      name="town"
      label={t('form.town')}
      extra={t('form.townHint')}
      rules={[{ required: true, whitespace: true }]}
    >
      <Input />
    </Form.Item>
  );
}
