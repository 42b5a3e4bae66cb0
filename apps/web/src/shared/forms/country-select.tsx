import { countryCodes, foldText } from '@sanaga/domain';
import { Select, type SelectProps } from 'antd';
import { useMemo } from 'react';
import { useLanguage } from '../i18n/language';
import { useFormats } from '../i18n/use-formats';
import { useSharedTexts } from '../texts';

interface CountryOption {
  value: string;
  label: string;
}

/** Its value is an ISO 3166-1 alpha-2 code, or a list of them. */
export function CountrySelect<Value extends string | string[] = string>(
  props: SelectProps<Value, CountryOption>,
) {
  const t = useSharedTexts();
  const language = useLanguage();
  const { country } = useFormats();
  const options = useMemo(
    () =>
      countryCodes()
        .map((value) => ({ value, label: country(value) }))
        .sort((a, b) => a.label.localeCompare(b.label, language)),
    [country, language],
  );
  return (
    <Select
      placeholder={t('chooseCountry')}
      options={options}
      showSearch={{
        filterOption: (typed, option) => foldText(option?.label ?? '').includes(foldText(typed)),
      }}
      {...props}
    />
  );
}
