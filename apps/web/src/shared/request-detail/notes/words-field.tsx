import { MAX_NOTE_LENGTH } from '@sanaga/domain';
import { Form, Input } from 'antd';

interface WordsFieldProps {
  name: string;
  label: string;
  /** The message when it is empty, if it must not be. */
  whenMissing?: string;
  maxLength?: number;
}

export function WordsField({
  name,
  label,
  whenMissing,
  maxLength = MAX_NOTE_LENGTH,
}: WordsFieldProps) {
  return (
    <Form.Item
      name={name}
      label={label}
      rules={whenMissing ? [{ required: true, whitespace: true, message: whenMissing }] : []}
    >
      <Input.TextArea autoSize={{ minRows: 3, maxRows: 10 }} maxLength={maxLength} />
    </Form.Item>
  );
}
