import { Alert } from 'antd';
import type { RequestSummary } from '../../../api/api.generated';
import { useSharedTexts } from '../../../shared/texts';
import { TaskButton } from '../task-button';
import { useTexts } from '../texts';
import { useWaitingOrders } from '../use-waiting-orders';

/** What waits for the customer, and is not about one of the `shown` requests. */
export function OlderTasks({ shown }: { shown: RequestSummary[] }) {
  const t = useTexts();
  const shared = useSharedTexts();
  return useWaitingOrders().map((order) => {
    const task = order.tasks.find(
      ({ requestId }) =>
        !shown.some(({ id, orderId }) => (requestId ? id === requestId : orderId === order.id)),
    );
    return (
      task && (
        <Alert
          key={order.id}
          role="note"
          type="warning"
          title={`${t('column.order')} ${order.reference} · ${shared(`tasks.${task.kind}`)}`}
          action={<TaskButton order={order} task={task} />}
        />
      )
    );
  });
}
