import { normalizeCameroonPhone } from '@sanaga/domain';
import { Form, Input } from 'antd';
import { mustSatisfy } from '../forms/must-satisfy';
import { useTexts } from './texts';

/** A mobile-money number, under the name `phoneNumber`. */
export function WalletField({ label, hint }: { label: string; hint?: string }) {
  const t = useTexts();
  return (
    <Form.Item
      name="phoneNumber"
      label={label}
      extra={hint}
      rules={[mustSatisfy(normalizeCameroonPhone, t('form.phoneRequired'))]}
    >
      <Input type="tel" autoComplete="tel" />
    </Form.Item>
  );
}
