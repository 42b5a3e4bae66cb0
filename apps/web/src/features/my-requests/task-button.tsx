import type { CustomerTask, OrderSummary } from '../../api/api.generated';
import { LinkButton } from '../../shared/ui/link-button';
import { useTexts } from './texts';

/** Leads to the order's page, which opens with what waits for the customer. */
export function TaskButton({ order, task }: { order: OrderSummary; task: CustomerTask }) {
  const t = useTexts();
  const name = task.kind === 'pay' || task.kind === 'pay_supplement' ? 'pay' : 'open';
  return (
    <LinkButton
      type="primary"
      to={`/orders/${order.id}`}
      aria-label={t(`${name}.label`, { reference: order.reference })}
    >
      {t(`${name}.button`)}
    </LinkButton>
  );
}
