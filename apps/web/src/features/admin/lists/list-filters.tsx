import { Select } from 'antd';
import type { ReactNode } from 'react';
import { SearchBox } from '../../../shared/forms/search-box';
import { useTexts } from '../texts';
import { Choices } from './choices';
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
  return (
    <div className={styles.filters}>
      {choices.length > 0 && (
        <Choices<Choice | 'all'>
          label={label}
          choices={['all', ...choices]}
          nameOf={(choice) => (choice === 'all' ? t('all') : nameOf(choice))}
          value={value ?? 'all'}
          onChange={(choice) => onChange(choice === 'all' ? undefined : choice)}
        />
      )}
      {moreChoices && (
        <Select<Choice>
          className={styles.moreChoices}
          aria-label={choices.length > 0 ? t('moreFilters') : label}
          placeholder={choices.length > 0 ? t('moreFilters') : label}
          allowClear
          showSearch={choices.length === 0 && { optionFilterProp: 'label' }}
          popupMatchSelectWidth={280}
          options={moreChoices.map((choice) => ({ value: choice, label: nameOf(choice) }))}
          value={moreChoices.find((choice) => choice === value)}
          onChange={onChange}
        />
      )}
      <SearchBox label={searchLabel} />
      {props.children}
    </div>
  );
}
