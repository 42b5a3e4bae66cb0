import { parseFrancs, toCents, toFrancs, type CurrencyLabel } from '@sanaga/domain';
import { Form, Input, type FormItemProps, type FormRule, type InputProps } from 'antd';
import { useState } from 'react';
import { useFailureTexts } from '../failures/use-failure-texts';

function centsOf(typed: string): number | undefined {
  return typed.trim() === '' ? undefined : toCents(parseFrancs(typed) ?? NaN);
}

interface FrancsInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  value?: number | null;
  onChange?: (cents: number | undefined) => void;
}

function FrancsInput({ value, onChange, ...input }: FrancsInputProps) {
  const [typed, setTyped] = useState('');
  const valueAsText = value == null ? '' : String(toFrancs(value));
  return (
    <Input
      {...input}
      inputMode="numeric"
      autoComplete="off"
      value={Object.is(centsOf(typed), value) ? typed : valueAsText}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(centsOf(target.value));
      }}
    />
  );
}

interface FrancsFieldProps extends FormItemProps {
  currency?: CurrencyLabel;
  placeholder?: string;
}

/** People type francs as they like ("25 000 FCFA"); the form's value is in cents. */
export function FrancsField({
  currency = 'CFA',
  placeholder,
  rules = [],
  ...item
}: FrancsFieldProps) {
  const { describeIssue } = useFailureTexts();
  const readable: FormRule = {
    message: describeIssue({ code: 'invalid_amount' }),
    validator: (_rule, cents) =>
      Number.isNaN(cents) ? Promise.reject(new Error()) : Promise.resolve(),
  };
  return (
    <Form.Item {...item} rules={[readable, ...rules]} validateFirst>
      <FrancsInput suffix={currency} placeholder={placeholder} />
    </Form.Item>
  );
}
