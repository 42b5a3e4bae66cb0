import { Segmented, Select } from 'antd';
import type { ReactNode } from 'react';
import { SearchBox } from '../../../shared/forms/search-box';
import { useTexts } from '../texts';
import styles from './lists.module.css';

interface ListFiltersProps<Choice> {
  label: string;
  searchLabel: string;
  /** The sub-tabs that follow "All". */
  choices: readonly Choice[];
  /** Rarer ones, in a menu. */
  moreChoices?: readonly Choice[];
  nameOf: (choice: Choice) => string;
  /** Undefined is "All". */
  value: Choice | undefined;
  onChange: (choice: Choice | undefined) => void;
  /** Follows the search box. */
  children?: ReactNode;
}

export function ListFilters<Choice extends string>(props: ListFiltersProps<Choice>) {
  const { label, searchLabel, choices, moreChoices, nameOf, value, onChange } = props;
  const t = useTexts();
  const optionOf = (choice: Choice) => ({ value: choice, label: nameOf(choice) });
  return (
    <div className={styles.filters}>
      {choices.length > 0 && (
        <div className={styles.choices}>
          <Segmented<string>
            aria-label={label}
            options={[{ value: 'all', label: t('all') }, ...choices.map(optionOf)]}
            value={value ?? 'all'}
            onChange={(chosen) => onChange(choices.find((choice) => choice === chosen))}
          />
        </div>
      )}
      {moreChoices && (
        <Select<Choice>
          className={styles.moreChoices}
          aria-label={choices.length > 0 ? t('moreFilters') : label}
          placeholder={choices.length > 0 ? t('moreFilters') : label}
          allowClear
          showSearch={choices.length === 0 && { optionFilterProp: 'label' }}
          popupMatchSelectWidth={280}
          options={moreChoices.map(optionOf)}
          value={moreChoices.find((choice) => choice === value)}
          onChange={onChange}
        />
      )}
      <SearchBox label={searchLabel} />
      {props.children}
    </div>
  );
}
