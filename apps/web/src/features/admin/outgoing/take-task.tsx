import { Alert, Button, Flex, Typography } from 'antd';
import {
  useGetAdminUserQuery,
  type PaymentTask,
  type TakePayoutApiArg,
} from '../../../api/api.generated';
import { ConfirmedButton } from '../../../shared/actions/confirmed-button';
import { useAction } from '../../../shared/actions/use-action';
import { useFormats } from '../../../shared/i18n/use-formats';
import { endpointsOf, type Outgoing } from './outgoing';
import { useTexts } from './texts';

const useTake = (outgoing: Outgoing) =>
  useAction<TakePayoutApiArg, unknown>(endpointsOf(outgoing).take);

export function TakeButton({ outgoing, isPrimary }: { outgoing: Outgoing; isPrimary: boolean }) {
  const t = useTexts();
  const take = useTake(outgoing);
  return (
    <Flex vertical gap={8}>
      <Button
        type={isPrimary ? 'primary' : 'default'}
        loading={take.isRunning}
        onClick={() => void take.run({ id: outgoing.id, taking: {} })}
      >
        {t('task.take')}
      </Button>
      <Typography.Text type="secondary">{t('task.takeHint')}</Typography.Text>
    </Flex>
  );
}

export function TakenByOther({ outgoing, task }: { outgoing: Outgoing; task: PaymentTask }) {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const take = useTake(outgoing);
  const { currentData: taker } = useGetAdminUserQuery({ id: task.takenBy });
  const name = taker?.name ?? taker?.email ?? t('task.someone');
  return (
    <>
      <Alert
        type="info"
        showIcon
        title={t('task.taken', { name, time: dayAndTime(task.takenAt) })}
        description={t('task.takenHint')}
      />
      {task.isOverdue && (
        <ConfirmedButton
          danger
          question={t('task.passQuestion', { name })}
          text={t('task.passed')}
          confirm={t('task.passConfirm')}
          isRunning={take.isRunning}
          onConfirm={() => take.run({ id: outgoing.id, taking: { from: task.takenBy } })}
        >
          {t('task.pass')}
        </ConfirmedButton>
      )}
    </>
  );
}
