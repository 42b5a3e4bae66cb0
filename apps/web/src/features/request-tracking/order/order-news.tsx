import { Alert, Flex } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useSharedTexts } from '../../../shared/texts';
import { troubleOf } from '../news';
import { DeadlineNote } from '../steps/deadline-note';
import { useTexts } from '../texts';
import type { OrderProps } from './order-props';

/** Whether the customer must act, and what happens next. */
export function OrderNews({ order }: OrderProps) {
  const t = useTexts();
  const shared = useSharedTexts();
  const { calendarDate } = useFormats();
  const { stage, tasks, expectedBy, deadline, requests } = order;
  const [task] = tasks;
  const hasEnded = stage === 'completed' || stage === 'cancelled';
  const isPaying =
    order.hasPaymentUnderReview || order.supplements.some((each) => each.hasPaymentUnderReview);
  const isTroubled = !hasEnded && requests.some(troubleOf);
  const lost = requests.filter(({ status, parentId }) => status === 'rejected' && !parentId).length;
  // The other deadlines stand beside the buttons that they are about.
  const isExpiry = deadline?.kind === 'unpaid_expiry' || deadline?.kind === 'pool_expiry';

  function title() {
    if (task) return t('order.yourTurn', { task: shared(`tasks.${task.kind}`) });
    if (hasEnded) return t(`order.ended.${stage}`);
    return t(isPaying ? 'order.paying' : 'order.nothingToDo');
  }

  return (
    <Alert
      showIcon
      role="status"
      type={task ? 'warning' : stage === 'completed' ? 'success' : 'info'}
      title={title()}
      description={
        !hasEnded && (
          <Flex vertical gap={4}>
            {tasks.length > 1 && <span>{t('order.moreTasks', { count: tasks.length - 1 })}</span>}
            <span>{t(isTroubled ? 'order.trouble' : `order.next.${stage}`)}</span>
            {lost > 0 && <span>{t('order.lost', { count: lost })}</span>}
            {expectedBy && !isTroubled && stage !== 'unpaid' && (
              <span>{t('order.expected', { date: calendarDate(expectedBy) })}</span>
            )}
            {isExpiry && <DeadlineNote deadline={deadline} />}
          </Flex>
        )
      }
    />
  );
}
