import { MAX_NOTE_LENGTH } from '@sanaga/domain';
import { Button, Divider, Flex, Form, Input } from 'antd';
import { api, useListPaymentMethodsQuery, type AdminPayout } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useProviderName } from '../../../shared/payments/use-provider-name';
import { ReferenceField } from './reference-field';
import { useTexts } from './texts';

export function PayoutForm({ payout, onDone }: { payout: AdminPayout; onDone: () => void }) {
  const t = useTexts();
  const provider = useProviderName()(payout);
  const [form] = Form.useForm<{ outgoingReference: string; adminNotes?: string }>();
  const { id, mobileProvider, failure } = payout;
  const automatic = useListPaymentMethodsQuery().data?.forPayouts ?? [];
  const options = { form, onSuccess: onDone, success: t('payouts.approved') };
  const send = useAction(api.endpoints.approvePayout, options);
  const markSent = useAction(api.endpoints.approvePayout, options);
  const reject = useAction(api.endpoints.rejectPayout, {
    ...options,
    success: t('payouts.rejected'),
  });
  const canSend = automatic.includes(mobileProvider) && !failure;
  const sendRejection = () =>
    void reject.run({ id, rejection: { adminNotes: form.getFieldsValue().adminNotes } });

  return (
    <Form
      form={form}
      name="payout"
      layout="vertical"
      requiredMark={false}
      onFinish={({ outgoingReference }) =>
        void markSent.run({ id, payoutApproval: { outgoingReference } })
      }
    >
      {canSend && (
        <>
          <Button
            type="primary"
            block
            loading={send.isRunning}
            onClick={() => void send.run({ id, payoutApproval: {} })}
          >
            {t('payouts.send', { provider })}
          </Button>
          <Divider plain>{t('payouts.or')}</Divider>
        </>
      )}
      <ReferenceField hint={t('payouts.byHand')} />
      <Form.Item name="adminNotes" label={t('payouts.notes')} extra={t('payouts.notesHint')}>
        <Input.TextArea autoSize={{ minRows: 1, maxRows: 6 }} maxLength={MAX_NOTE_LENGTH} />
      </Form.Item>
      <Flex justify="end" gap={12} wrap>
        <Button danger loading={reject.isRunning} onClick={sendRejection}>
          {t('payouts.reject')}
        </Button>
        <Button
          type={canSend ? 'default' : 'primary'}
          htmlType="submit"
          loading={markSent.isRunning}
        >
          {t('markSent')}
        </Button>
      </Flex>
    </Form>
  );
}
