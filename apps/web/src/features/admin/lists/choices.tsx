import { Segmented } from 'antd';
import styles from './lists.module.css';

interface ChoicesProps<Choice> {
  label: string;
  choices: readonly Choice[];
  nameOf: (choice: Choice) => string;
  value: Choice;
  onChange: (choice: Choice) => void;
}

/** A list's sub-tabs, which scroll sideways on a phone. */
export function Choices<Choice extends string>(props: ChoicesProps<Choice>) {
  const { label, choices, nameOf, value, onChange } = props;
  const options = choices.map((choice) => ({ value: choice, label: nameOf(choice) }));
  return (
    <div className={styles.choices}>
      <Segmented<Choice> aria-label={label} options={options} value={value} onChange={onChange} />
    </div>
  );
}
