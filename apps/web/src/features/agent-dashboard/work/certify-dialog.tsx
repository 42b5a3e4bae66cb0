import { Button, Flex, Form, Input, type InputProps } from 'antd';
import { api } from '../../../api/api.generated';
import { serverToday } from '../../../api/transport/server-clock';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { DraftForm } from '../../../shared/forms/draft-form';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts } from '../texts';

/** It starts empty, since an office abroad counts a document's age from this date. */
function IssueDate({
  onChange,
  ...input
}: Omit<InputProps, 'onChange'> & { onChange?: (date: string) => void }) {
  const t = useTexts();
  return (
    <Flex gap={8}>
      <Input
        {...input}
        type="date"
        max={serverToday()}
        onChange={({ target }) => onChange?.(target.value)}
      />
      <Button onClick={() => onChange?.(serverToday())}>{t('certify.today')}</Button>
    </Flex>
  );
}

export function CertifyDialog({ request: { id }, ...dialog }: RequestProps & DialogControl) {
  const t = useTexts();
  const [form] = Form.useForm<{ issuedOn: string }>();
  const certify = useAction(api.endpoints.advanceRequest, {
    form,
    success: t('work.updated'),
    failureTitle: t('work.updateFailed'),
    onSuccess: dialog.onClose,
  });
  return (
    <ActionDialog
      {...dialog}
      title={t('work.certify')}
      text={t('certify.text')}
      confirm={t('work.certify')}
      onConfirm={form.submit}
      isRunning={certify.isRunning}
    >
      <DraftForm
        name={`certify-${id}`}
        form={form}
        onSend={({ issuedOn }, keyed) =>
          certify.run({ id, nextStatus: { status: 'certified', issuedOn }, ...keyed })
        }
      >
        <Form.Item name="issuedOn" label={t('certify.issuedOn')} rules={[{ required: true }]}>
          <IssueDate />
        </Form.Item>
      </DraftForm>
    </ActionDialog>
  );
}
