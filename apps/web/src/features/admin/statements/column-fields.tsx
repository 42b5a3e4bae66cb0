import {
  BUSINESS_UTC_OFFSET_HOURS,
  DATE_ORDERS,
  MAX_UTC_OFFSET_HOURS,
  MIN_UTC_OFFSET_HOURS,
  REQUIRED_STATEMENT_COLUMNS,
  STATEMENT_COLUMNS,
} from '@sanaga/domain';
import { Select } from 'antd';
import type { StatementLayout, StatementPreview } from '../../../api/api.generated';
import styles from '../books/books.module.css';
import { useTexts } from './texts';

const OFFSETS = Array.from(
  { length: MAX_UTC_OFFSET_HOURS - MIN_UTC_OFFSET_HOURS + 1 },
  (_, index) => MIN_UTC_OFFSET_HOURS + index,
);

const zoneName = (hours: number): string =>
  hours === 0 ? 'UTC' : `UTC${hours > 0 ? '+' : '−'}${Math.abs(hours)}`;

interface ColumnFieldsProps {
  preview: StatementPreview;
  disabled: boolean;
  onCorrect: (layout: StatementLayout) => void;
}

/** How the file was read. Each choice is a correction, and has it read again. */
export function ColumnFields({ preview, disabled, onCorrect }: ColumnFieldsProps) {
  const t = useTexts();
  const { headings, columns, problem, utcOffsetHours } = preview;
  const dateOrder = preview.dateOrder ?? undefined;
  const correct = (change: StatementLayout) => {
    if (!disabled) onCorrect({ columns, dateOrder, utcOffsetHours, ...change });
  };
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
            onChange={(position) => correct({ columns: { ...columns, [column]: position } })}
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
            onChange={(chosen) => correct({ dateOrder: chosen })}
          />
        </label>
      )}
      <label className={styles.filter}>
        <span>{t('timeZone')}</span>
        <Select
          options={OFFSETS.map((value) => ({
            value,
            label: value === BUSINESS_UTC_OFFSET_HOURS ? t('douala') : zoneName(value),
          }))}
          value={utcOffsetHours}
          onChange={(chosen) => correct({ utcOffsetHours: chosen })}
        />
      </label>
    </div>
  );
}
