import {
  ArrowDownOutlined,
  ArrowUpOutlined,
  CheckCircleOutlined,
  DeleteOutlined,
} from '@ant-design/icons';
import { BYTES_PER_MB } from '@sanaga/domain';
import { Button, Popconfirm, Typography } from 'antd';
import type { StoredFile } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { useTexts } from './texts';
import styles from './uploads.module.css';

const SMALLEST_SHOWN_MB = 0.01;

export type ListedFile = Pick<StoredFile, 'id' | 'fileName' | 'fileSize'>;

interface FileRowProps {
  file: ListedFile;
  /** Its place in a list of `count` rows, from 0. */
  index: number;
  count: number;
  /** Asks before the file is removed. */
  confirmsRemoval?: boolean;
  disabled?: boolean;
  onOpen?: (fileId: string) => void;
  onMove: (toIndex: number) => void;
  onRemove: () => void;
}

/** A file that has arrived, with the buttons that move and remove it. */
export function FileRow(props: FileRowProps) {
  const { file, index, count, confirmsRemoval, disabled = false, onOpen, onMove, onRemove } = props;
  const t = useTexts();
  const { number } = useFormats();
  const name = file.fileName;
  const sizeMb = Math.max(file.fileSize / BYTES_PER_MB, SMALLEST_SHOWN_MB);

  return (
    <li className={`${styles.row} ${styles.stored}`}>
      <CheckCircleOutlined aria-hidden />
      <div className={styles.about}>
        {onOpen ? (
          <button type="button" className={styles.open} onClick={() => onOpen(file.id)}>
            {name}
          </button>
        ) : (
          <span>{name}</span>
        )}
        <Typography.Text type="secondary" className={styles.small}>
          {t('size', { size: number(sizeMb, { maximumFractionDigits: 2 }) })}
        </Typography.Text>
      </div>
      <div className={styles.buttons}>
        {count > 1 && (
          <>
            <Button
              type="text"
              icon={<ArrowUpOutlined aria-hidden />}
              aria-label={t('moveUp', { name })}
              disabled={disabled || index === 0}
              onClick={() => onMove(index - 1)}
            />
            <Button
              type="text"
              icon={<ArrowDownOutlined aria-hidden />}
              aria-label={t('moveDown', { name })}
              disabled={disabled || index === count - 1}
              onClick={() => onMove(index + 1)}
            />
          </>
        )}
        <Popconfirm
          disabled={!confirmsRemoval}
          title={t('confirmRemoval')}
          okText={t('removeIt')}
          onConfirm={onRemove}
        >
          <Button
            type="text"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={t('remove', { name })}
            disabled={disabled}
            onClick={confirmsRemoval ? undefined : onRemove}
          />
        </Popconfirm>
      </div>
    </li>
  );
}
