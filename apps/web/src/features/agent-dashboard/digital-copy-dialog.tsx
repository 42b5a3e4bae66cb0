import { useState } from 'react';
import { api, type StoredFile } from '../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import type { RequestProps } from '../../shared/request-detail/reader';
import { FilesInput } from '../../shared/uploads/files-input';
import { useTexts } from './texts';

const FILES_AT_A_TIME = 5;

export function DigitalCopyDialog({ request: { id }, ...dialog }: RequestProps & DialogControl) {
  const t = useTexts();
  const [files, setFiles] = useState<StoredFile[]>([]);
  const [isUploading, setIsUploading] = useState(false);
  const add = useAction(api.endpoints.addDigitalCopy, {
    success: t('copy.added'),
    onSuccess: (_request, { digitalCopy }) =>
      setFiles((waiting) => waiting.filter((file) => file.id !== digitalCopy.fileId)),
  });

  /** After a failure, the files that were not added stay for another try. */
  async function addAll() {
    for (const file of files) {
      const { ok } = await add.run({ id, digitalCopy: { fileId: file.id } });
      if (!ok) return;
    }
    dialog.onClose();
  }

  return (
    <ActionDialog
      {...dialog}
      title={t('copy.upload')}
      text={t('copy.text')}
      confirm={t('copy.add')}
      onConfirm={addAll}
      isRunning={add.isRunning}
      disabled={isUploading || files.length === 0}
    >
      <FilesInput
        endpoint={api.endpoints.uploadRequestFile}
        label={t('copy.files')}
        maxFiles={FILES_AT_A_TIME}
        value={files}
        onChange={setFiles}
        onBusyChange={setIsUploading}
      />
    </ActionDialog>
  );
}
