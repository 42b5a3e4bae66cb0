import { InfoCircleOutlined } from '@ant-design/icons';
import { Button, Tooltip } from 'antd';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../texts';
import styles from './overview.module.css';

export interface Figure {
  name: string;
  value: string;
  note?: ReactNode;
  formula?: string;
  /** The list behind the figure. */
  to?: string;
}

export function FigureCard({ name, value, note, formula, to }: Figure) {
  const t = useTexts();
  const nameId = useId();
  return (
    <li className={styles.figure} aria-labelledby={nameId}>
      <div className={styles.name}>
        <span id={nameId}>{to ? <Link to={to}>{name}</Link> : name}</span>
        {formula && (
          <Tooltip title={formula} trigger={['hover', 'focus']}>
            <Button
              type="text"
              size="small"
              className={styles.formula}
              icon={<InfoCircleOutlined aria-hidden />}
              aria-label={t('overview.howWorkedOut', { figure: name })}
            />
          </Tooltip>
        )}
      </div>
      <div>
        <span className={styles.value}>{value}</span> <span className={styles.note}>{note}</span>
      </div>
    </li>
  );
}
