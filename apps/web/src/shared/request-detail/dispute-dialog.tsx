import { DISPUTE_TYPES } from '@sanaga/domain';
import { Form, Radio } from 'antd';
import { useState } from 'react';
import { api, type NewDispute } from '../../api/api.generated';
import { ActionDialog, type DialogControl } from '../actions/action-dialog';
import { useAction } from '../actions/use-action';
import { DraftForm } from '../forms/draft-form';
import {
  ATTACHMENT_FIELDS,
  AttachmentsField,
  fileIdsOf,
  type Attached,
} from './notes/attachments-field';
import { WordsField } from './notes/words-field';
import { useTexts } from './texts';

export function DisputeDialog({
  request: { id },
  ...dialog
}: DialogControl & { request: { id: string } }) {
  const t = useTexts();
  const [form] = Form.useForm<NewDispute & Attached>();
  const [isUploading, setIsUploading] = useState(false);
  const dispute = useAction(api.endpoints.openDispute, {
    form,
    fields: ATTACHMENT_FIELDS,
    success: t('dispute.opened'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('dispute.open')}
      text={t('dispute.effect')}
      confirm={t('dispute.submit')}
      onConfirm={form.submit}
      isRunning={dispute.isRunning}
      disabled={isUploading}
    >
      <DraftForm
        name={`dispute-${id}`}
        form={form}
        onSend={({ files, ...words }, keyed) =>
          dispute.run({ id, newDispute: { ...words, fileIds: fileIdsOf({ files }) }, ...keyed })
        }
      >
        <DisputeFields onBusyChange={setIsUploading} />
      </DraftForm>
    </ActionDialog>
  );
}

export function DisputeFields({ onBusyChange }: { onBusyChange: (isBusy: boolean) => void }) {
  const t = useTexts();
  return (
    <>
      <Form.Item
        name="disputeType"
        label={t('dispute.type')}
        rules={[{ required: true, message: t('dispute.typeRequired') }]}
      >
        <Radio.Group
          vertical
          options={DISPUTE_TYPES.map((value) => ({ value, label: t(`dispute.types.${value}`) }))}
        />
      </Form.Item>
      <WordsField
        name="description"
        label={t('dispute.description')}
        whenMissing={t('wordsMissing')}
      />
      <AttachmentsField label={t('dispute.evidence')} onBusyChange={onBusyChange} />
    </>
  );
}
