import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { DocumentType } from '../../../api/api.generated';
import { OrderForm } from '../form/order-form';
import { ResumedOrder } from './resumed-order';

/** Reads `?draft=` only once: the form writes it, and must not be opened afresh when it does. */
export function OpenedOrder({ type }: { type: DocumentType }) {
  const [params] = useSearchParams();
  const [{ draftId, readings }, setOpened] = useState({
    draftId: params.get('draft'),
    readings: 0,
  });
  const form = {
    type,
    onReopen: (id: string) => setOpened({ draftId: id, readings: readings + 1 }),
  };
  return draftId ? (
    <ResumedOrder key={readings} draftId={draftId} {...form} />
  ) : (
    <OrderForm {...form} />
  );
}
