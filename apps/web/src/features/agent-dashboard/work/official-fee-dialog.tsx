import { Form } from 'antd';
import { useState } from 'react';
import { api, type FeeProposal } from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { DraftForm } from '../../../shared/forms/draft-form';
import { FrancsField } from '../../../shared/forms/francs-field';
import {
  ATTACHMENT_FIELDS,
  AttachmentsField,
  fileIdsOf,
  type Attached,
} from '../../../shared/request-detail/notes/attachments-field';
import { WordsField } from '../../../shared/request-detail/notes/words-field';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts as useDetailTexts } from '../../../shared/request-detail/texts';
import { useTexts } from '../texts';

export function OfficialFeeDialog({ request: { id }, ...dialog }: RequestProps & DialogControl) {
  const t = useTexts();
  const detail = useDetailTexts();
  const [form] = Form.useForm<FeeProposal & Attached>();
  const [isUploading, setIsUploading] = useState(false);
  const propose = useAction(api.endpoints.proposeOfficialFee, {
    form,
    fields: ATTACHMENT_FIELDS,
    success: t('propose_official_fee.sent'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('propose_official_fee.title')}
      text={t('propose_official_fee.text')}
      confirm={t('propose_official_fee.send')}
      onConfirm={form.submit}
      isRunning={propose.isRunning}
      disabled={isUploading}
    >
      <DraftForm
        name={`official-fee-${id}`}
        form={form}
        onSend={({ files, ...fee }, keyed) =>
          propose.run({ id, feeProposal: { ...fee, fileIds: fileIdsOf({ files }) }, ...keyed })
        }
      >
        <FrancsField
          name="amountCents"
          label={t('propose_official_fee.amount')}
          rules={[{ required: true }]}
        />
        <WordsField
          name="body"
          label={t('propose_official_fee.words')}
          whenMissing={detail('wordsMissing')}
        />
        <AttachmentsField
          label={t('propose_official_fee.files')}
          whenMissing={detail('fileMissing')}
          onBusyChange={setIsUploading}
        />
      </DraftForm>
    </ActionDialog>
  );
}
