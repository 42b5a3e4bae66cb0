import { Button, Flex, Form, Input } from 'antd';
import { api, type PaymentTask, type SentByHand } from '../../../api/api.generated';
import { ConfirmedButton } from '../../../shared/actions/confirmed-button';
import { useAction } from '../../../shared/actions/use-action';
import { endpointsOf, isRefund, type Outgoing } from './outgoing';
import { useTexts } from './texts';

interface ByHandFormProps {
  outgoing: Outgoing;
  task: PaymentTask;
  isHeld: boolean;
  onDone: () => void;
}

function instructionFor({ outgoing, task, isHeld }: ByHandFormProps) {
  if (isHeld) return 'payouts.heldMeanwhile';
  if (task.takenFrom) return 'task.passed';
  if (!isRefund(outgoing)) return 'payouts.byHand';
  if (outgoing.method === 'card')
    return outgoing.isByLink ? 'refunds.toOtherCardholder' : 'refunds.toCardholder';
  return outgoing.phoneNumber ? 'refunds.toNumber' : 'refunds.toUnknownNumber';
}

/** For the admin who has taken the task. */
export function ByHandForm(props: ByHandFormProps) {
  const t = useTexts();
  const { outgoing, onDone } = props;
  const { id } = outgoing;
  const [form] = Form.useForm<SentByHand>();
  const fieldOfCode = { reference_already_used: 'outgoingReference' };
  const options = { form, fieldOfCode, onSuccess: onDone };
  const refund = useAction(api.endpoints.completeRefund, {
    ...options,
    success: t('refunds.done'),
  });
  const payout = useAction(api.endpoints.approvePayout, {
    ...options,
    success: t('payouts.approved'),
  });
  const giveBack = useAction<{ id: string }, unknown>(endpointsOf(outgoing).giveBack);
  const isClosing = refund.isRunning || payout.isRunning;
  const close = (sent: SentByHand) =>
    isRefund(outgoing)
      ? refund.run({ id, sentByHand: sent })
      : payout.run({ id, payoutApproval: sent });

  return (
    <Form
      form={form}
      name="by-hand"
      layout="vertical"
      requiredMark={false}
      onFinish={(sent) => void close(sent)}
    >
      <Form.Item
        name="outgoingReference"
        label={t('reference')}
        extra={t(instructionFor(props))}
        rules={[{ required: true, whitespace: true, message: t('referenceRequired') }]}
      >
        <Input autoComplete="off" spellCheck={false} maxLength={64} />
      </Form.Item>
      <Flex justify="end" gap={12} wrap>
        <ConfirmedButton
          disabled={isClosing}
          question={t('task.giveBackQuestion')}
          text={t('task.giveBackText')}
          confirm={t('task.giveBackConfirm')}
          isRunning={giveBack.isRunning}
          onConfirm={() => giveBack.run({ id })}
        >
          {t('task.giveBack')}
        </ConfirmedButton>
        <Button type="primary" htmlType="submit" loading={isClosing}>
          {t('markSent')}
        </Button>
      </Flex>
    </Form>
  );
}
