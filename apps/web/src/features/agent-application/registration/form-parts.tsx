import { APPLICATION_TEXT_LIMITS, normalizePhone } from '@sanaga/domain';
import { Card, Form, Input, Typography, type FormItemProps, type InputProps } from 'antd';
import { useId, type ReactNode } from 'react';
import { mustSatisfy } from '../../../shared/forms/must-satisfy';
import { useTexts } from '../texts';

interface FieldGroupProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

export function FieldGroup({ title, hint, children }: FieldGroupProps) {
  const titleId = useId();
  return (
    <Card role="group" aria-labelledby={titleId} styles={{ body: { paddingBottom: 4 } }}>
      <Typography.Title id={titleId} level={2} style={{ margin: 0, fontSize: 20 }}>
        {title}
      </Typography.Title>
      {hint && <Typography.Text type="secondary">{hint}</Typography.Text>}
      <div style={{ marginTop: 16 }}>{children}</div>
    </Card>
  );
}

type TextFieldProps = FormItemProps & Pick<InputProps, 'maxLength' | 'autoComplete'>;

export function TextField({
  maxLength,
  autoComplete = 'off',
  rules = [],
  ...item
}: TextFieldProps) {
  return (
    <Form.Item {...item} rules={[{ required: true, whitespace: true }, ...rules]}>
      <Input maxLength={maxLength} autoComplete={autoComplete} />
    </Form.Item>
  );
}

/** A number without a prefix belongs to `country`. */
export function PhoneField({
  country,
  rules = [],
  ...item
}: FormItemProps & { country: string | null }) {
  const t = useTexts();
  const rule = mustSatisfy((typed) => normalizePhone(typed, country), t('register.invalidPhone'));
  return (
    <Form.Item {...item} rules={[rule, ...rules]}>
      <Input type="tel" autoComplete="off" maxLength={APPLICATION_TEXT_LIMITS.phone} />
    </Form.Item>
  );
}
