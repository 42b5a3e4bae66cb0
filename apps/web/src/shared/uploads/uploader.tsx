import { FILE_FORMATS, MAX_UPLOAD_MB } from '@sanaga/domain';
import { Flex } from 'antd';
import { useEffect, useEffectEvent } from 'react';
import { useToast } from '../actions/use-toast';
import { FileChooser } from './file-chooser';
import type { FileRules } from './prepare-file';
import { useTexts } from './texts';
import { UploadRow, type FailureWording } from './upload-row';
import styles from './uploads.module.css';
import { useUploads, type UploadOptions } from './use-uploads';

export interface UploaderProps<Args, Reply>
  extends Omit<UploadOptions<Args, Reply>, keyof FileRules>, Partial<FileRules>, FailureWording {
  /** Set by `Form.Item`, whose label then names the input. */
  id?: string;
  /** Names the input where no `Form.Item` does. */
  label?: string;
  /** How many more files it takes. */
  room?: number;
  /** For a form that must wait for its files. */
  onBusyChange?: (isBusy: boolean) => void;
}

/** Sends files to any upload route, with progress, retry and the cause of a refusal. */
export function Uploader<Args, Reply>({
  id,
  label,
  room = 1,
  formats = FILE_FORMATS,
  maxSizeMb = MAX_UPLOAD_MB,
  titles,
  skipLabel,
  onBusyChange,
  ...route
}: UploaderProps<Args, Reply>) {
  const t = useTexts();
  const toast = useToast();
  const rules = { formats, maxSizeMb };
  const { uploads, runningCount, add, retry, dismiss } = useUploads({ ...route, ...rules });
  const roomLeft = room - runningCount;

  const isBusy = runningCount > 0;
  const reportBusy = useEffectEvent((value: boolean) => onBusyChange?.(value));
  useEffect(() => {
    if (!isBusy) return undefined;
    reportBusy(true);
    return () => reportBusy(false);
  }, [isBusy]);

  function choose(files: File[]) {
    if (files.length > roomLeft) toast.warning(t('tooMany', { count: roomLeft }));
    add(files.slice(0, roomLeft));
  }

  return (
    <Flex vertical gap={8}>
      <ul className={styles.rows}>
        {uploads.map((upload) => (
          <UploadRow
            key={upload.key}
            upload={upload}
            titles={titles}
            skipLabel={skipLabel}
            onRetry={() => retry(upload)}
            onDismiss={() => dismiss(upload)}
          />
        ))}
      </ul>
      {roomLeft > 0 && (
        <FileChooser id={id} label={label} multiple={roomLeft > 1} onChoose={choose} {...rules} />
      )}
    </Flex>
  );
}
