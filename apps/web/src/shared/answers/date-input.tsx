import { Checkbox, Flex, Input, type InputProps } from 'antd';
import { useState } from 'react';
import { useTexts } from './texts';

interface DateInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  allowYearOnly?: boolean;
  value?: string;
  onChange?: (value: string) => void;
}

const YEAR_LENGTH = 4;

/** Its value is the text `YYYY-MM-DD` or `YYYY`, so no time zone can move it. */
export function DateInput({ allowYearOnly, value = '', onChange, ...input }: DateInputProps) {
  const t = useTexts();
  const [isYearOnly, setIsYearOnly] = useState(false);
  const isShort = value.length <= YEAR_LENGTH;
  // The value may also be set from outside, as when a person's answers are filled in.
  if (value !== '' && isYearOnly !== isShort) setIsYearOnly(isShort);
  const kind: InputProps = isYearOnly
    ? { inputMode: 'numeric', maxLength: YEAR_LENGTH, placeholder: t('yearExample') }
    : { type: 'date', max: '2999-12-31' };

  return (
    <Flex vertical gap={8}>
      <Input
        key={String(isYearOnly)}
        {...input}
        {...kind}
        value={value}
        onChange={({ target }) => onChange?.(target.value)}
      />
      {allowYearOnly && (
        <Checkbox
          checked={isYearOnly}
          onChange={({ target: { checked } }) => {
            setIsYearOnly(checked);
            if (value) onChange?.(checked ? value.slice(0, YEAR_LENGTH) : '');
          }}
        >
          {t('yearOnly')}
        </Checkbox>
      )}
    </Flex>
  );
}
