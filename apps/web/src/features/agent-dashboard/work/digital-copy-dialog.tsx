import { Form } from 'antd';
import { useState } from 'react';
import { api, type StoredFile } from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction, type Outcome } from '../../../shared/actions/use-action';
import { useFileViewer } from '../../../shared/file-viewer/file-viewer';
import { DraftForm } from '../../../shared/forms/draft-form';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { FilesInput } from '../../../shared/uploads/files-input';
import { useTexts } from '../texts';

const FILES_AT_A_TIME = 5;

interface Copies {
  files?: StoredFile[];
}

export function DigitalCopyDialog({ request: { id }, ...dialog }: RequestProps & DialogControl) {
  const t = useTexts();
  const [form] = Form.useForm<Copies>();
  const chosen = Form.useWatch('files', form) ?? [];
  const { open, viewer } = useFileViewer(chosen);
  const [isUploading, setIsUploading] = useState(false);
  const add = useAction(api.endpoints.addDigitalCopy, {
    success: t('copy.added'),
    onSuccess(_request, { digitalCopy }) {
      const waiting = form.getFieldsValue().files?.filter((file) => file.id !== digitalCopy.fileId);
      form.setFieldValue('files', waiting);
    },
  });

  /** After a failure, the files that were not added stay for another try. */
  async function addAll({ files = [] }: Copies): Promise<Outcome<unknown>> {
    for (const { id: fileId } of files) {
      // A restored draft may list a file that was already added, so each file is its own key.
      const outcome = await add.run({ id, digitalCopy: { fileId }, 'Idempotency-Key': fileId });
      if (!outcome.ok) return outcome;
    }
    dialog.onClose();
    return { ok: true, reply: undefined };
  }

  return (
    <ActionDialog
      {...dialog}
      title={t('copy.upload')}
      text={t('copy.text')}
      confirm={t('copy.add')}
      onConfirm={form.submit}
      isRunning={add.isRunning}
      disabled={isUploading || chosen.length === 0}
    >
      <DraftForm name={`digital-copy-${id}`} form={form} onSend={addAll}>
        <Form.Item name="files">
          <FilesInput
            endpoint={api.endpoints.uploadRequestFile}
            label={t('copy.files')}
            maxFiles={FILES_AT_A_TIME}
            onOpen={open}
            onBusyChange={setIsUploading}
          />
        </Form.Item>
      </DraftForm>
      {viewer}
    </ActionDialog>
  );
}
