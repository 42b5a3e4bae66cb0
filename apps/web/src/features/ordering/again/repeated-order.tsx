import { useEffect, useState } from 'react';
import { api } from '../../../api/api.generated';
import { toFailure, type Failure } from '../../../api/failure';
import { store } from '../../../api/store';
import { LoadFailure, Loading } from '../../../shared/queries/query-states';
import { OrderForm, type OrderFormProps } from '../form/order-form';
import type { OrderValues } from '../order/order-values';
import { repeatOrder, type EarlierOrder, type Replaced } from './repeat-order';

interface RepeatedOrderProps extends OrderFormProps {
  orderId: string;
  replaced?: Replaced;
  blank: OrderValues;
}

const ONCE = { subscribe: false };

async function readOrder(id: string): Promise<EarlierOrder> {
  const { getOrder, getRequest } = api.endpoints;
  const order = await store.dispatch(getOrder.initiate({ id }, ONCE)).unwrap();
  const requests = await Promise.all(
    order.requests.map((each) =>
      store.dispatch(getRequest.initiate({ id: each.id }, ONCE)).unwrap(),
    ),
  );
  return { ...order, requests };
}

/** The form, filled in from an earlier order. */
export function RepeatedOrder({ orderId, replaced, blank, ...form }: RepeatedOrderProps) {
  const [answer, setAnswer] = useState<EarlierOrder | Failure>();

  useEffect(() => {
    if (!answer) void readOrder(orderId).catch(toFailure).then(setAnswer);
  }, [answer, orderId]);

  if (!answer) return <Loading />;
  if ('code' in answer) return <LoadFailure error={answer} onRetry={() => setAnswer(undefined)} />;
  return <OrderForm {...form} start={repeatOrder(answer, blank, form.types, replaced)} />;
}
