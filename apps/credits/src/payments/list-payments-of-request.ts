import { Controller } from '@nestjs/common';
import {
  listPaymentsOfRequest,
  MAX_PAGE_SIZE,
  wholeList,
  type InputOf,
  type Page,
  type Payment,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { toCustomerPayment, toPayment } from '../incoming/payment-views.js';

@Controller()
export class ListPaymentsOfRequest {
  constructor(private readonly database: Database) {}

  /** The newest hundred. */
  @Handles(listPaymentsOfRequest)
  async list({ requestId, linkId }: InputOf<typeof listPaymentsOfRequest>): Promise<Page<Payment>> {
    const payments = await this.database.manager.find(IncomingPayment, {
      where: { requestId, ...(linkId && { linkId }) },
      order: { createdAt: 'DESC', id: 'DESC' },
      take: MAX_PAGE_SIZE,
    });
    return wholeList(payments.map(linkId ? toPayment : toCustomerPayment));
  }
}
