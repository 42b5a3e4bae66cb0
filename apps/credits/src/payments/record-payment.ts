import { Controller } from '@nestjs/common';
import { recordPayment, Refusal, type InputOf, type Payment } from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { toPayment } from '../remittances/remittance-views.js';
import { TransferReports } from '../remittances/transfer-reports.js';

@Controller()
export class RecordPayment {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly reports: TransferReports,
  ) {}

  @Handles(recordPayment)
  record({ bill, payment }: InputOf<typeof recordPayment>): Promise<Payment> {
    // Only what the customer sent: the bill may have been paid by the time that they retry.
    const sent = { requestId: bill.requestId, payment };
    return this.idempotency.once(recordPayment, sent, async (tx) => {
      if (!bill.isPayable) throw new Refusal('request_not_payable');
      const reported = await this.reports.file(tx, payment, {
        purpose: 'payment',
        senderId: bill.customerId,
        requestId: bill.requestId,
        amountCents: bill.totalCents,
      });
      return toPayment(reported);
    });
  }
}
