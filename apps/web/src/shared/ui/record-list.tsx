import { Card, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useIsPhone } from '../browser/use-media-query';
import styles from './record-list.module.css';

export interface RecordColumn<Item> {
  title: string;
  render: (item: Item) => ReactNode;
  align?: 'right';
  /** Its place on a phone's card; by default, a labelled line. */
  card?: 'title' | 'badge' | 'actions' | 'hidden';
}

interface RecordListProps<Item> {
  /** Names the list for screen readers. */
  label: string;
  items: Item[];
  columns: RecordColumn<Item>[];
  keyOf: (item: Item) => string;
}

/** A table on a wide screen, and cards on a phone. */
export function RecordList<Item>({ label, items, columns, keyOf }: RecordListProps<Item>) {
  if (useIsPhone()) {
    return (
      <ul aria-label={label} className={styles.cards}>
        {items.map((item) => (
          <li key={keyOf(item)}>
            <RecordCard item={item} columns={columns} />
          </li>
        ))}
      </ul>
    );
  }
  // Ant Design's table would add 85 kB of script for sorting, filters and pages that are not used.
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

function RecordCard<Item>({ item, columns }: { item: Item; columns: RecordColumn<Item>[] }) {
  const cells = (place: RecordColumn<Item>['card']) =>
    columns
      .filter(({ card }) => card === place)
      .map(({ title, render }) => (
        <div key={title} className={styles[place ?? 'line']}>
          {place ? (
            render(item)
          ) : (
            <>
              <dt>{title}</dt>
              <dd>{render(item)}</dd>
            </>
          )}
        </div>
      ));
  return (
    <Card size="small">
      <Flex justify="space-between" align="start" gap={8} wrap>
        {cells('title')}
        {cells('badge')}
      </Flex>
      <dl className={styles.lines}>{cells(undefined)}</dl>
      {cells('actions')}
    </Card>
  );
}
