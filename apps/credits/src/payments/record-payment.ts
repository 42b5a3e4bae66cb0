import { Controller } from '@nestjs/common';
import {
  invalid,
  recordPayment,
  Refusal,
  type Bill,
  type InputOf,
  type NewPayment,
  type Payment,
  type TransferReport,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Checkouts } from '../checkouts/checkouts.js';
import { FollowCheckouts } from '../checkouts/follow-checkouts.job.js';
import type { Intent } from '../remittances/new-remittance.js';
import { toPayment } from '../remittances/remittance-views.js';
import { TransferReports } from '../remittances/transfer-reports.js';

function reportIn({ mobileProvider, transactionReference, phoneNumber }: NewPayment) {
  if (mobileProvider && transactionReference && phoneNumber) {
    return { mobileProvider, transactionReference, phoneNumber } satisfies TransferReport;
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
    private readonly reports: TransferReports,
    private readonly checkouts: Checkouts,
    private readonly follow: FollowCheckouts,
  ) {}

  @Handles(recordPayment)
  async record({ bill, payment }: InputOf<typeof recordPayment>): Promise<Payment> {
    const { requestId, customerId: senderId, totalCents: amountCents } = bill;
    const intent: Intent = { purpose: 'payment', senderId, requestId, amountCents };
    const { method } = payment;
    // Only what the customer sent: the bill may have been paid by the time that they retry.
    const sent = { requestId, payment };
    const filed = await this.idempotency.once(recordPayment, sent, async (tx) => {
      if (!isAccepted(payment, bill)) throw new Refusal('request_not_payable');
      return toPayment(
        method === 'transfer'
          ? await this.reports.file(tx, reportIn(payment), intent)
          : await this.checkouts.file(tx, method, payment, intent),
      );
    });
    return method === 'transfer' ? filed : toPayment(await this.follow.start(filed.id));
  }
}
