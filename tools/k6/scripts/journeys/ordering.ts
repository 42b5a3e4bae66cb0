import type {
  ById,
  DocumentType,
  NewOrder,
  OrderDetails,
  Page,
  Quote,
  QuoteQuery,
  TransferDetails,
} from '@sanaga/contracts';
import { Trend } from 'k6/metrics';
import { insist, insistSoon, type Client } from '../api.ts';
import type { Basket } from '../baskets.ts';
import { scannedPage } from '../scan.ts';

const ADDRESS = {
  name: 'Customer Load',
  line1: '12 rue de la Démo',
  city: 'Lyon',
  postalCode: '69003',
  country: 'FR',
  phone: '+33639980000',
};

/** From the admin's approval until the customer sees it, which takes an event. */
const timeToEscrow = new Trend('time_to_escrow', true);

export const newTransfer = (): TransferDetails => ({
  mobileProvider: 'mtn_mobile_money',
  transactionReference: crypto.randomUUID(),
  phoneNumber: '671234567',
});

function choose(customer: Client, basket: Basket, townAt: (place: number) => string) {
  const types = customer.call<Page<DocumentType>>('GET /document-types').items;
  const choiceOf = (name: string) => {
    const type = types.find((each) => each.name === name);
    insist(`the catalogue has "${name}"`, type !== undefined);
    return { documentTypeId: type.id };
  };
  const birth = choiceOf('Birth Certificate');
  const followUps = basket.isLegalised ? [choiceOf('Legalisation by the Foreign Ministry')] : [];
  return basket.certificates.flatMap((length, place) =>
    Array.from({ length }, () => ({ ...birth, town: townAt(place), followUps })),
  );
}

/** Asks for the price, and orders at that price. One upload serves every document. */
export function order(
  customer: Client,
  basket: Basket,
  townAt: (place: number) => string,
): OrderDetails {
  const documents = choose(customer, basket, townAt);
  const digital = basket.isScanAlone ? ({ method: 'digital' } as const) : undefined;
  const query: QuoteQuery = {
    documents,
    delivery: digital ?? { method: 'courier', country: ADDRESS.country },
  };
  const quote = customer.call<Quote>('POST /quotes', { body: query });

  const files = [{ category: 'id_document', fileId: customer.upload(scannedPage()) }];
  const answers = {
    relationship: 'self',
    full_name: 'Customer Load',
    date_of_birth: '1990-03-01',
    mother_name: 'Mother Load',
  };
  const body: NewOrder = {
    documents: documents.map((each) => ({
      ...each,
      formData: { ...answers, place_of_birth: each.town },
      files,
    })),
    delivery: digital ?? { method: 'courier', address: ADDRESS },
    quotedTotalCents: quote.totalCents,
  };
  return customer.call('POST /orders', { body });
}

export function pay(customer: Client, admin: Client, { id }: ById): void {
  const body = { method: 'transfer', ...newTransfer() };
  const payment = customer.call<ById>('POST /orders/:id/payments', { id, body });
  admin.call('POST /admin/payments/:id/approve', { id: payment.id });
  const approvedAtMs = Date.now();
  insistSoon(
    'the payment is held in escrow',
    () => customer.call<OrderDetails>('GET /orders/:id', { id }).paymentStatus === 'held',
  );
  timeToEscrow.add(Date.now() - approvedAtMs);
}
