import { useState } from 'react';
import { RequestDetailDialog } from '../../../shared/request-detail/request-detail-dialog';
import { OrderDialog } from '../orders/order-dialog';
import { Decisions } from './decisions';

/** A request, from which an admin can go to its order, and from there to its other requests. */
export function RequestDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [shown, show] = useState({ id, isOrder: false });
  if (shown.isOrder) {
    return (
      <OrderDialog
        id={shown.id}
        onOpenRequest={(id) => show({ id, isOrder: false })}
        onClose={onClose}
      />
    );
  }
  return (
    <RequestDetailDialog
      id={shown.id}
      reader="admin"
      actions={(request) => (
        <Decisions
          request={request}
          onOpenOrder={() => show({ id: request.orderId, isOrder: true })}
        />
      )}
      onClose={onClose}
    />
  );
}
