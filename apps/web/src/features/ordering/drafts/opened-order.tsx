import { useEffect, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import type { DocumentType } from '../../../api/api.generated';
import { useToast } from '../../../shared/actions/use-toast';
import { useAccount } from '../../../shared/session/session-context';
import { RepeatedOrder } from '../again/repeated-order';
import { OrderForm } from '../form/order-form';
import { blankOrder, isDocument } from '../order/order-values';
import { useTexts } from '../texts';
import { ResumedOrder } from './resumed-order';

interface OpenedOrderProps {
  documentTypeId: string;
  types: DocumentType[];
}

function UnknownType() {
  const t = useTexts();
  const toast = useToast();
  useEffect(() => toast.error(t('form.unknownType')), [t, toast]);
  return <Navigate to="/request/new" replace />;
}

/**
 * Starts from a draft, from an earlier order, or from nothing. It reads the address only once: the
 * form writes its draft there, and must not be opened afresh when it does.
 */
export function OpenedOrder({ documentTypeId, types }: OpenedOrderProps) {
  const { profile } = useAccount();
  const [params] = useSearchParams();
  const [opened, setOpened] = useState({
    isOffered: types.some((type) => type.id === documentTypeId && isDocument(type)),
    draftId: params.get('draft'),
    orderId: params.get('again'),
    requestId: params.get('request'),
    readings: 0,
  });
  const { isOffered, draftId, orderId, requestId, readings } = opened;
  const form = {
    types,
    onReopen: (id: string) => setOpened({ ...opened, draftId: id, readings: readings + 1 }),
  };
  const blank = blankOrder(documentTypeId, profile);
  const fresh = isOffered ? <OrderForm {...form} start={blank} /> : <UnknownType />;
  if (draftId) return <ResumedOrder key={readings} draftId={draftId} whenGone={fresh} {...form} />;
  if (!orderId || (requestId && !isOffered)) return fresh;
  const replaced = requestId ? { requestId, documentTypeId } : undefined;
  return <RepeatedOrder orderId={orderId} replaced={replaced} blank={blank} {...form} />;
}
