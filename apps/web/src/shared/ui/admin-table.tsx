import { Table, type TableColumnsType } from 'antd';
import { useIsPhone } from '../browser/use-media-query';
import { idOf, RecordCards, type Records } from './record-cards';
import styles from './record-list.module.css';

/** Ant Design wraps a table in a live region, which would read out every row that changes. */
const NOT_ANNOUNCED = { spinning: false, 'aria-live': 'off' };

/** Ant Design's table on a wide screen, and cards on a phone. */
export function AdminTable<Item extends object>(props: Records<Item>) {
  const { label, items, keyOf = idOf } = props;
  if (useIsPhone()) return <RecordCards {...props} />;
  const columns: TableColumnsType<Item> = props.columns.map(({ title, align, render }) => ({
    key: title,
    title,
    align,
    render: (_value, item) => render(item),
  }));
  return (
    <Table
      aria-label={label}
      className={styles.frame}
      size="medium"
      columns={columns}
      dataSource={items}
      rowKey={keyOf}
      pagination={false}
      loading={NOT_ANNOUNCED}
    />
  );
}
