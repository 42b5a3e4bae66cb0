import { Alert, Flex } from 'antd';
import { useSharedTexts } from '../../shared/texts';
import { LinkButton } from '../../shared/ui/link-button';
import type { OrderProps } from './order/order-props';
import { useTexts } from './texts';

/** Leads from one document to its order, and says what waits there that this page cannot do. */
export function PartOfOrder({ order, requestId }: OrderProps & { requestId: string }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const task = order.tasks.find((each) => each.requestId !== requestId);
  return (
    <Alert
      role="note"
      type={task ? 'warning' : 'info'}
      title={
        <Flex vertical align="start" gap={8}>
          <span>
            {t('order.partOf', { reference: order.reference })}{' '}
            {task && t('order.yourTurn', { task: shared(`tasks.${task.kind}`) })}
          </span>
          <LinkButton type={task ? 'primary' : 'default'} to={`/orders/${order.id}`}>
            {t('order.open')}
          </LinkButton>
        </Flex>
      }
    />
  );
}
