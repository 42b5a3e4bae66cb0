import type {
  FollowUpChoice,
  NewFollowUp,
  NewOrder,
  PriceLine,
  QuoteQuery,
  ShippingAddress,
} from '../../../api/api.generated';
import { attachedFiles } from './order-files';
import { extrasOf, itemsOf, typeOf, type ItemValues, type OrderProps } from './order-values';

const choiceOf = (values: ItemValues, { types }: OrderProps): FollowUpChoice => ({
  documentTypeId: values.documentTypeId,
  express: values.express ?? false,
  extras: extrasOf(values, typeOf(values, types)).map(({ code, quantity }) => ({ code, quantity })),
});

/** Undefined while a courier has no country. */
export function toQuoteQuery(props: OrderProps): QuoteQuery | undefined {
  const { documents, delivery } = props.order;
  const { method } = delivery;
  const country = method === 'courier' ? delivery.address?.country : undefined;
  if (method === 'courier' && !country) return undefined;
  // A town that is yet to be typed must not add the price of a hand-over.
  const anyTown = documents.find(({ town }) => town?.trim())?.town;
  return {
    documents: documents.map((document) => ({
      ...choiceOf(document, props),
      town: document.town?.trim() ? document.town : anyTown,
      followUps: document.followUps.map((followUp) => choiceOf(followUp, props)),
    })),
    delivery: { method, country },
  };
}

/** For an order whose every step is complete. */
export function toNewOrder(props: OrderProps): NewOrder {
  const { order, types } = props;
  const { method, address } = order.delivery;
  const filledIn = (values: ItemValues): NewFollowUp => ({
    ...choiceOf(values, props),
    formData: values.formData,
    files: attachedFiles({ values, type: typeOf(values, types) }, order),
    notes: values.notes,
  });
  return {
    documents: order.documents.map((document) => ({
      ...filledIn(document),
      town: document.town ?? '',
      followUps: document.followUps.map(filledIn),
    })),
    delivery: method === 'courier' ? { method, address: address as ShippingAddress } : { method },
    checkScan: order.checkScan,
    neededBy: order.neededBy,
  };
}

/** The lines that the catalogue alone can price, which is all of them but the parcels. */
export const linesBeforeShipping = (props: OrderProps): PriceLine[] =>
  itemsOf(props).flatMap(({ values, type, document }): PriceLine[] => {
    if (!type) return [];
    const town = type.followUp?.town ?? props.order.documents[document]?.town ?? null;
    const line = { document, town, item: type, quantity: 1 };
    return [
      { ...line, kind: type.followUp ? 'follow_up' : 'document', amountCents: type.priceCents },
      ...extrasOf(values, type).map(({ quantity, priceCents, ...item }): PriceLine => {
        return { ...line, kind: 'extra', item, quantity, amountCents: priceCents * quantity };
      }),
      ...(values.express
        ? [{ ...line, kind: 'express' as const, amountCents: type.expressPriceCents }]
        : []),
    ];
  });
