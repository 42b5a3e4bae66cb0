import { useIsPhone } from '../browser/use-media-query';
import { idOf, RecordCards, type Records } from './record-cards';
import styles from './record-list.module.css';

/** `AdminTable` for customers and agents, whose script budget has no room for Ant Design's table. */
export function RecordList<Item>(props: Records<Item>) {
  const { label, items, columns, keyOf = idOf } = props;
  if (useIsPhone()) return <RecordCards {...props} />;
  return (
    <div className={styles.frame}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {columns.map(({ title, align }) => (
              <th key={title} scope="col" data-align={align}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={keyOf(item)}>
              {columns.map(({ title, align, render }) => (
                <td key={title} data-align={align}>
                  {render(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
