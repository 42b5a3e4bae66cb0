import { FILE_FORMATS, MAX_UPLOAD_MB } from '@sanaga/domain';
import { Flex } from 'antd';
import { use, useEffect, useEffectEvent } from 'react';
import { useToast } from '../actions/use-toast';
import { SendingContext } from '../forms/sending-context';
import { FileChooser } from './file-chooser';
import { FileRow, type ListedFile } from './file-row';
import { SubmitBlocker } from './submit-blocker';
import { useTexts } from './texts';
import { UploadRow } from './upload-row';
import type { UploaderProps } from './uploader';
import styles from './uploads.module.css';
import { useFileList, type FileListValue } from './use-file-list';
import { isRefused } from './use-uploads';

interface FilesInputProps<Args, Stored>
  extends Omit<UploaderProps<Args, Stored>, 'onUploaded'>, Partial<FileListValue<NoInfer<Stored>>> {
  /** Set by `Form.Item`, whose label then names the input. */
  id?: string;
  maxFiles?: number;
  onOpen?: (fileId: string) => void;
  onRemoved?: (file: NoInfer<Stored>) => void;
  onBusyChange?: (isBusy: boolean) => void;
}

/**
 * For a `Form.Item`. Its value is the files that have arrived, in the user's order.
 * Its form cannot be submitted while a file is on its way or has failed.
 */
export function FilesInput<Args, Stored extends ListedFile>(props: FilesInputProps<Args, Stored>) {
  const { endpoint, args, maxFiles = 1, value = [], onChange } = props;
  const t = useTexts();
  const toast = useToast();
  const isSending = use(SendingContext);
  const rules = {
    formats: props.formats ?? FILE_FORMATS,
    maxSizeMb: props.maxSizeMb ?? MAX_UPLOAD_MB,
  };
  const { rows, uploads, isBusy, add, move, retry, dismiss } = useFileList<Args, Stored>(
    { value, onChange },
    { endpoint, args, ...rules, onUploaded: () => toast.success(t('uploaded')) },
  );

  const reportBusy = useEffectEvent((busy: boolean) => props.onBusyChange?.(busy));
  useEffect(() => {
    if (!isBusy) return undefined;
    reportBusy(true);
    return () => reportBusy(false);
  }, [isBusy]);

  const failed = uploads.filter(({ failure }) => failure);
  // Where only one file fits, choosing another can only mean "this one instead".
  const replaceable = maxFiles === 1 ? failed : [];
  const awaited = uploads.filter((upload) => !isRefused(upload) && !replaceable.includes(upload));
  const room = maxFiles - value.length - awaited.length;
  const obstacle = t(failed.length > 0 ? 'notSent' : 'stillSending');

  function choose(files: File[]) {
    if (files.length === 0) return;
    if (files.length > room) toast.warning(t('tooMany', { count: room }));
    replaceable.forEach(dismiss);
    add(files.slice(0, room));
  }

  function remove(file: Stored) {
    onChange?.(value.filter(({ id }) => id !== file.id));
    props.onRemoved?.(file);
    toast.success(t('removed'));
  }

  return (
    <>
      <Flex vertical gap={8}>
        <ul className={styles.rows}>
          {rows.map((row, index) =>
            'file' in row ? (
              <FileRow
                key={row.id}
                file={row.file}
                index={index}
                count={rows.length}
                disabled={isSending}
                onOpen={props.onOpen}
                onMove={(toIndex) => move(row.file, toIndex)}
                onRemove={() => remove(row.file)}
              />
            ) : (
              <UploadRow
                key={row.id}
                upload={row.upload}
                titles={props.titles}
                skipLabel={props.skipLabel}
                onRetry={() => retry(row.upload)}
                onDismiss={() => dismiss(row.upload)}
              />
            ),
          )}
        </ul>
        {room > 0 && (
          <FileChooser
            id={props.id}
            label={props.label}
            multiple={room > 1}
            disabled={isSending}
            onChoose={choose}
            {...rules}
          />
        )}
      </Flex>
      {uploads.length > 0 && <SubmitBlocker key={obstacle} reason={obstacle} />}
    </>
  );
}
