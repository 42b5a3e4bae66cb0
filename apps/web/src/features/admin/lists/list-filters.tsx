import { Segmented } from 'antd';
import { useTexts } from '../texts';
import styles from './lists.module.css';
import { SearchBox } from '../../../shared/forms/search-box';

interface ListFiltersProps<Choice> {
  label: string;
  searchLabel: string;
  choices: readonly Choice[];
  nameOf: (choice: Choice) => string;
  /** Undefined is "All". */
  value: Choice | undefined;
  onChange: (choice: Choice | undefined) => void;
}

export function ListFilters<Choice extends string>(props: ListFiltersProps<Choice>) {
  const { label, searchLabel, choices, nameOf, value, onChange } = props;
  const t = useTexts();
  const options = choices.map((choice) => ({ value: choice, label: nameOf(choice) }));
  return (
    <div className={styles.filters}>
      <div className={styles.choices}>
        <Segmented<string>
          aria-label={label}
          options={[{ value: 'all', label: t('all') }, ...options]}
          value={value ?? 'all'}
          onChange={(chosen) => onChange(choices.find((choice) => choice === chosen))}
        />
      </div>
      <SearchBox label={searchLabel} />
    </div>
  );
}
