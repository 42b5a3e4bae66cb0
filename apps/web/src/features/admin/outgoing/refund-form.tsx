import { Button, Flex, Form } from 'antd';
import { api, type AdminRefund, type SentByHand } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { ReferenceField } from './reference-field';
import { useTexts } from './texts';

export function RefundForm({ refund, onDone }: { refund: AdminRefund; onDone: () => void }) {
  const t = useTexts();
  const [form] = Form.useForm<SentByHand>();
  const complete = useAction(api.endpoints.completeRefund, {
    form,
    success: t('refunds.done'),
    onSuccess: onDone,
  });
  const payer = refund.phoneNumber ? 'toNumber' : 'toUnknownNumber';
  return (
    <Form
      form={form}
      name="refund"
      layout="vertical"
      requiredMark={false}
      onFinish={(sentByHand) => void complete.run({ id: refund.id, sentByHand })}
    >
      <ReferenceField hint={t(`refunds.${refund.method === 'card' ? 'toCardholder' : payer}`)} />
      <Flex justify="end">
        <Button type="primary" htmlType="submit" loading={complete.isRunning}>
          {t('markSent')}
        </Button>
      </Flex>
    </Form>
  );
}
