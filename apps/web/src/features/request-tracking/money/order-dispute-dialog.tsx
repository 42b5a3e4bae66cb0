import { Form } from 'antd';
import { useState } from 'react';
import { api, type OrderDispute } from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { CheckboxGroup } from '../../../shared/forms/checkbox-group';
import { DraftForm } from '../../../shared/forms/draft-form';
import { DisputeFields } from '../../../shared/request-detail/dispute-dialog';
import {
  ATTACHMENT_FIELDS,
  fileIdsOf,
  type Attached,
} from '../../../shared/request-detail/notes/attachments-field';
import { useTexts as useDetailTexts } from '../../../shared/request-detail/texts';
import type { OrderProps } from '../order/order-props';
import { useTexts } from '../texts';
import { useDocumentName } from '../use-document-name';

/** Disputes the documents that the customer names, and no others. */
export function OrderDisputeDialog({
  order: { id, requests },
  ...dialog
}: OrderProps & DialogControl) {
  const t = useTexts();
  const detail = useDetailTexts();
  const nameOf = useDocumentName();
  const [form] = Form.useForm<OrderDispute & Attached>();
  const [isUploading, setIsUploading] = useState(false);
  const dispute = useAction(api.endpoints.openOrderDispute, {
    form,
    fields: ATTACHMENT_FIELDS,
    success: detail('dispute.opened'),
    onSuccess: dialog.onClose,
  });
  const options = requests
    .filter(({ actions }) => actions.includes('open_dispute'))
    .map((request) => ({
      value: request.id,
      label: `${nameOf(request)} · ${request.town}`,
      style: { marginInlineStart: request.parentId ? 24 : 0 },
    }));
  return (
    <ActionDialog
      {...dialog}
      title={detail('dispute.open')}
      text={t('dispute.effect')}
      confirm={detail('dispute.submit')}
      onConfirm={form.submit}
      isRunning={dispute.isRunning}
      disabled={isUploading}
    >
      <DraftForm
        name={`order-dispute-${id}`}
        form={form}
        onSend={({ files, ...named }, keyed) =>
          dispute.run({ id, orderDispute: { ...named, fileIds: fileIdsOf({ files }) }, ...keyed })
        }
      >
        <Form.Item
          name="requestIds"
          label={t('dispute.which')}
          rules={[{ required: true, type: 'array', message: t('dispute.whichMissing') }]}
        >
          <CheckboxGroup options={options} style={{ flexDirection: 'column', gap: 8 }} />
        </Form.Item>
        <DisputeFields onBusyChange={setIsUploading} />
      </DraftForm>
    </ActionDialog>
  );
}
