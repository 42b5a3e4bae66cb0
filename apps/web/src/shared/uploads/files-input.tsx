import { CheckCircleOutlined, DeleteOutlined } from '@ant-design/icons';
import { BYTES_PER_MB } from '@sanaga/domain';
import { Button, Flex, Typography } from 'antd';
import { useEffect, useRef } from 'react';
import type { StoredFile } from '../../api/api.generated';
import { useToast } from '../actions/use-toast';
import { useFormats } from '../i18n/use-formats';
import { useTexts } from './texts';
import { Uploader, type UploaderProps } from './uploader';
import styles from './uploads.module.css';

const SMALLEST_SHOWN_MB = 0.01;

interface FilesInputProps<Args, Stored> extends Omit<
  UploaderProps<Args, Stored>,
  'room' | 'onUploaded'
> {
  maxFiles?: number;
  value?: NoInfer<Stored>[];
  onChange?: (files: NoInfer<Stored>[]) => void;
  onRemoved?: (file: NoInfer<Stored>) => void;
}

/** An `Uploader` for a `Form.Item`. Its value is the files that have arrived. */
export function FilesInput<Args, Stored extends Pick<StoredFile, 'id' | 'fileName' | 'fileSize'>>({
  maxFiles = 1,
  value = [],
  onChange,
  onRemoved,
  ...uploader
}: FilesInputProps<Args, Stored>) {
  const t = useTexts();
  const toast = useToast();
  const { number } = useFormats();

  // An upload ends many renders after it began, and two can end within one.
  const latest = useRef({ value, onChange });
  useEffect(() => {
    latest.current = { value, onChange };
  });

  function add(file: Stored) {
    latest.current.value = [...latest.current.value, file];
    latest.current.onChange?.(latest.current.value);
    toast.success(t('uploaded'));
  }

  function remove(file: Stored) {
    onChange?.(value.filter(({ id }) => id !== file.id));
    onRemoved?.(file);
    toast.success(t('removed'));
  }

  const sizeOf = ({ fileSize }: Stored) =>
    number(Math.max(fileSize / BYTES_PER_MB, SMALLEST_SHOWN_MB), { maximumFractionDigits: 2 });

  return (
    <Flex vertical gap={8}>
      <ul className={styles.rows}>
        {value.map((file) => (
          <li key={file.id} className={styles.row}>
            <CheckCircleOutlined aria-hidden />
            <div className={styles.about}>
              <span>{file.fileName}</span>
              <Typography.Text type="secondary" className={styles.small}>
                {t('size', { size: sizeOf(file) })}
              </Typography.Text>
            </div>
            <Button
              type="text"
              icon={<DeleteOutlined aria-hidden />}
              aria-label={t('remove', { name: file.fileName })}
              onClick={() => remove(file)}
            />
          </li>
        ))}
      </ul>
      <Uploader {...uploader} room={maxFiles - value.length} onUploaded={add} />
    </Flex>
  );
}
