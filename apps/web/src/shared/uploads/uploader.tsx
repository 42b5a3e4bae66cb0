import { FILE_FORMATS, MAX_UPLOAD_MB } from '@sanaga/domain';
import { Flex } from 'antd';
import { useToast } from '../actions/use-toast';
import { FileChooser } from './file-chooser';
import type { FileRules } from './prepare-file';
import { useTexts } from './texts';
import { UploadRow, type FailureWording } from './upload-row';
import styles from './uploads.module.css';
import { useUploads, type UploadOptions } from './use-uploads';

export interface UploaderProps<Args, Reply>
  extends Omit<UploadOptions<Args, Reply>, keyof FileRules>, Partial<FileRules>, FailureWording {
  /** Names the input where no `Form.Item` does. */
  label?: string;
}

/** Sends one file at a time to any upload route, with progress, retry and the cause of a refusal. */
export function Uploader<Args, Reply>({
  label,
  formats = FILE_FORMATS,
  maxSizeMb = MAX_UPLOAD_MB,
  titles,
  skipLabel,
  ...route
}: UploaderProps<Args, Reply>) {
  const t = useTexts();
  const toast = useToast();
  const rules = { formats, maxSizeMb };
  const { uploads, isBusy, add, retry, dismiss } = useUploads({ ...route, ...rules });

  function choose(files: File[]) {
    if (files.length === 0) return;
    if (files.length > 1) toast.warning(t('tooMany', { count: 1 }));
    uploads.forEach(dismiss);
    add(files.slice(0, 1));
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
      {!isBusy && <FileChooser label={label} multiple={false} onChoose={choose} {...rules} />}
    </Flex>
  );
}
