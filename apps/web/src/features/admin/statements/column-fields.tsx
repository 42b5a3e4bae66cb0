import { DATE_ORDERS, REQUIRED_STATEMENT_COLUMNS, STATEMENT_COLUMNS } from '@sanaga/domain';
import { Select } from 'antd';
import type { StatementLayout, StatementPreview } from '../../../api/api.generated';
import styles from '../books/books.module.css';
import { useTexts } from './texts';

interface ColumnFieldsProps {
  preview: StatementPreview;
  disabled: boolean;
  onCorrect: (layout: StatementLayout) => void;
}

/** How the file was read. Each choice is a correction, and has it read again. */
export function ColumnFields({ preview, disabled, onCorrect }: ColumnFieldsProps) {
  const t = useTexts();
  const { headings, columns, problem } = preview;
  const dateOrder = preview.dateOrder ?? undefined;
  const options = headings.map((heading, value) => ({
    value,
    label: `${value + 1}. ${heading || t('unnamedColumn')}`,
  }));
  return (
    <div className={styles.filters}>
      {STATEMENT_COLUMNS.map((column) => (
        <label key={column} className={styles.filter}>
          <span>{t(`columns.${column}`)}</span>
          <Select<number | undefined>
            options={options}
            value={columns[column]}
            placeholder={t('noColumn')}
            allowClear={!REQUIRED_STATEMENT_COLUMNS.includes(column)}
            status={problem?.column === column ? 'error' : undefined}
            popupMatchSelectWidth={240}
            onChange={(position) => {
              if (!disabled) onCorrect({ columns: { ...columns, [column]: position }, dateOrder });
            }}
          />
        </label>
      ))}
      {(dateOrder ?? problem?.code === 'dates_ambiguous') && (
        <label className={styles.filter}>
          <span>{t('dateOrder')}</span>
          <Select
            options={DATE_ORDERS.map((value) => ({ value, label: t(`dateOrders.${value}`) }))}
            value={dateOrder}
            status={dateOrder ? undefined : 'error'}
            onChange={(chosen) => {
              if (!disabled) onCorrect({ columns, dateOrder: chosen });
            }}
          />
        </label>
      )}
    </div>
  );
}
