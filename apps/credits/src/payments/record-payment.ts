import { Controller } from '@nestjs/common';
import {
  invalid,
  recordPayment,
  Refusal,
  type Bill,
  type InputOf,
  type NewPayment,
  type Payment,
  type TransferDetails,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Checkouts } from '../checkouts/checkouts.js';
import { FollowCheckouts } from '../checkouts/follow-checkouts.job.js';
import type { Intent } from '../incoming/new-incoming-payment.js';
import { toPayment } from '../incoming/payment-views.js';
import { PaymentsByTransfer } from '../incoming/payments-by-transfer.js';

function transferDetailsIn({ mobileProvider, transactionReference, phoneNumber }: NewPayment) {
  if (mobileProvider && transactionReference && phoneNumber) {
    return { mobileProvider, transactionReference, phoneNumber } satisfies TransferDetails;
  }
  const missing = Object.entries({ mobileProvider, transactionReference, phoneNumber })
    .filter(([, value]) => !value)
    .map(([field]) => [field, { code: 'required' }] as const);
  throw invalid(Object.fromEntries(missing));
}

/** A transfer has left its sender already, so reporting it is their only way to a refund. */
const isAccepted = ({ method, forRefund = false }: NewPayment, bill: Bill): boolean =>
  bill.isPayable || (method === 'transfer' && (bill.isCalledOff || forRefund));

@Controller()
export class RecordPayment {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly byTransfer: PaymentsByTransfer,
    private readonly checkouts: Checkouts,
    private readonly follow: FollowCheckouts,
  ) {}

  @Handles(recordPayment)
  async record({ bill, payment, link }: InputOf<typeof recordPayment>): Promise<Payment> {
    const { id: billId, requestId, customerId: senderId, totalCents: amountCents } = bill;
    const linkId = link?.id ?? null;
    const intent: Intent = { purpose: 'payment', senderId, requestId, billId, linkId, amountCents };
    const returnPath = link?.path ?? `/orders/${requestId}`;
    const { method } = payment;
    // The bill's state is left out, since it may have been paid by the time of a retry. Stored
    // keys know the bill's id as `requestId`.
    const sent = { requestId: billId, payment, linkId: link?.id };
    const filed = await this.idempotency.once(recordPayment, sent, async (tx) => {
      if (!isAccepted(payment, bill)) throw new Refusal('request_not_payable');
      return toPayment(
        method === 'transfer'
          ? await this.byTransfer.file(tx, transferDetailsIn(payment), intent)
          : await this.checkouts.file(tx, method, { ...payment, returnPath }, intent),
      );
    });
    return method === 'transfer' ? filed : toPayment(await this.follow.start(filed.id));
  }
}
