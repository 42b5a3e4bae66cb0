import type {
  ById,
  DocumentType,
  NewRequest,
  Page,
  RequestDetails,
  TransferDetails,
} from '@sanaga/contracts';
import { Trend } from 'k6/metrics';
import { insist, insistSoon, type Client } from '../api.ts';
import { scannedPage } from '../scan.ts';

/** From the admin's approval until the customer sees it, which takes an event. */
const timeToEscrow = new Trend('time_to_escrow', true);

export const newTransfer = (): TransferDetails => ({
  mobileProvider: 'mtn_mobile_money',
  transactionReference: crypto.randomUUID(),
  phoneNumber: '671234567',
});

export function order(customer: Client, town: string): ById {
  const types = customer.call<Page<DocumentType>>('GET /document-types').items;
  const birth = types.find(({ name }) => name === 'Birth Certificate');
  insist('the catalogue has a birth certificate', birth !== undefined);
  const body: NewRequest = {
    documentTypeId: birth.id,
    town,
    formData: {
      relationship: 'self',
      full_name: 'Customer Load',
      date_of_birth: '1990-03-01',
      place_of_birth: town,
      mother_name: 'Mother Load',
    },
    files: [{ category: 'id_document', fileId: customer.upload(scannedPage()) }],
    shippingAddress: {
      name: 'Customer Load',
      line1: '12 rue de la Démo',
      city: 'Lyon',
      postalCode: '69003',
      country: 'FR',
      phone: '+33639980000',
    },
  };
  return customer.call('POST /requests', { body });
}

export function pay(customer: Client, admin: Client, { id }: ById): void {
  const body = { method: 'transfer', ...newTransfer() };
  const payment = customer.call<ById>('POST /requests/:id/payments', { id, body });
  admin.call('POST /admin/payments/:id/approve', { id: payment.id });
  const approvedAtMs = Date.now();
  insistSoon(
    'the payment is held in escrow',
    () => customer.call<RequestDetails>('GET /requests/:id', { id }).paymentStatus === 'held',
  );
  timeToEscrow.add(Date.now() - approvedAtMs);
}
