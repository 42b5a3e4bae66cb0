import { CAMEROON, dateIssue, readAnswer, type FieldIssue, type FieldType } from '@sanaga/domain';
import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import type { FormField } from '../../../api/api.generated';
import { serverToday } from '../../../api/transport/server-clock';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useSharedTexts } from '../../../shared/texts';
import { useTexts } from '../texts';
import { DateInput } from './date-input';

/** Half an email address is not yet a mistake. */
const TYPING_PAUSE_MS = 800;

const CONTROLS: Record<FieldType, (field: FormField) => ReactElement> = {
  text: ({ placeholder }) => <Input placeholder={placeholder} />,
  email: ({ placeholder }) => (
    <Input inputMode="email" autoCapitalize="none" placeholder={placeholder} />
  ),
  tel: ({ placeholder }) => <Input type="tel" placeholder={placeholder} />,
  number: ({ placeholder }) => <Input inputMode="decimal" placeholder={placeholder} />,
  date: ({ allowYearOnly }) => <DateInput allowYearOnly={allowYearOnly} />,
  textarea: ({ placeholder }) => (
    <Input.TextArea autoSize={{ minRows: 3, maxRows: 10 }} placeholder={placeholder} />
  ),
  select: ({ placeholder, required, options }) => (
    <Select placeholder={placeholder} allowClear={!required} options={options} virtual={false} />
  ),
  checkbox: ({ label }) => <Checkbox>{label}</Checkbox>,
};

interface AnswerFieldProps {
  field: FormField;
  /** The date that `field.notBefore` names. */
  earlier?: FormField;
  /** Its place in the form's values; by default, under `formData`. */
  path?: string[];
  /** Whose phone numbers need no prefix. */
  country?: string;
  /** Replaces the type's own control. */
  children?: ReactElement;
}

/** One question, checked by the rule that the server checks it with. */
export function AnswerField({
  field,
  earlier,
  path,
  country = CAMEROON,
  children,
}: AnswerFieldProps) {
  const t = useTexts();
  const form = Form.useFormInstance();
  const shared = useSharedTexts();
  const { localize } = useFormats();
  const { describeIssue } = useFailureTexts();
  const options = field.options?.map(localize).map(({ value, label }) => ({ value, label }));
  const worded = { ...localize(field), options };
  const { label, description, required, type } = worded;

  function messageFor(issue: FieldIssue): string {
    if (issue.code === 'required') return shared('requiredField', { label });
    if (issue.code === 'invalid_email') return t('form.invalidEmail', { label });
    if (issue.code === 'invalid_number') return t('form.invalidNumber', { label });
    if (issue.code === 'before_other_date' && earlier) {
      return t('form.beforeOtherDate', { label, other: localize(earlier).label });
    }
    return describeIssue(issue);
  }

  function validator(_rule: unknown, value: unknown): Promise<void> {
    const answers = { ...(form.getFieldValue('formData') as object), [field.name]: value };
    const issue =
      readAnswer(field, value, country).issue ?? dateIssue(field, answers, serverToday());
    return issue ? Promise.reject(new Error(messageFor(issue))) : Promise.resolve();
  }

  return (
    <Form.Item
      name={path ?? ['formData', field.name]}
      label={type === 'checkbox' ? undefined : label}
      valuePropName={type === 'checkbox' ? 'checked' : 'value'}
      extra={description}
      required={required}
      rules={[{ validator }]}
      dependencies={earlier && [['formData', earlier.name]]}
      validateDebounce={TYPING_PAUSE_MS}
    >
      {children ?? CONTROLS[type](worded)}
    </Form.Item>
  );
}
