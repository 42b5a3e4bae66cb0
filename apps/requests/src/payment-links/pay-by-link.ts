import { Controller } from '@nestjs/common';
import {
  found,
  getLinkPayment,
  getPaymentLink,
  listPaymentsOfRequest,
  listWaysToPay,
  payByLink,
  recordPayment,
  Refusal,
  type ByToken,
  type InputOf,
  type LinkPayment,
  type LinkPaymentId,
  type Payment,
  type PaymentLinkDetails,
} from '@sanaga/contracts';
import { referenceOf } from '@sanaga/domain';
import { Bus, Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { readOrder } from '../changes/load-orders.js';
import { PersonCopy } from '../copies/person-copy.entity.js';
import { billToPay, requireQuoted } from '../escrow/bills.js';
import { PaymentLink } from './payment-link.entity.js';

function toLinkPayment(payment: Payment): LinkPayment {
  const { id, method, status, amountCents, refundCents, redirectUrl, failure } = payment;
  return { id, method, status, amountCents, refundCents, redirectUrl, failure };
}

/** What someone without an account can do with a link. */
@Controller()
export class PayByLink {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {}

  @Handles(getPaymentLink)
  async get({ token }: ByToken): Promise<PaymentLinkDetails> {
    const { order, bill } = await this.open(token);
    const customer = await this.database.manager.findOneBy(PersonCopy, { id: order.customerId });
    const documents = order.requests.filter(
      ({ parentId, status }) => !parentId && status !== 'cancelled' && status !== 'rejected',
    );
    const state = bill.isCalledOff ? 'closed' : 'paid';
    return {
      amountCents: bill.totalCents,
      reference: referenceOf(order.id),
      documents: documents.length,
      firstName: customer?.firstName ?? null,
      state: bill.isPayable ? 'payable' : state,
      ...(await this.bus.call(listWaysToPay, null)),
    };
  }

  @Handles(payByLink)
  async pay({ token, ...payment }: InputOf<typeof payByLink>): Promise<LinkPayment> {
    const { id, bill } = await this.open(token);
    requireQuoted(bill, payment);
    const link = { id, path: `/pay/${token}` };
    return toLinkPayment(await this.bus.call(recordPayment, { bill, payment, link }));
  }

  @Handles(getLinkPayment)
  async getPayment({ token, id }: LinkPaymentId): Promise<LinkPayment> {
    const link = found(await this.database.manager.findOneBy(PaymentLink, { token }));
    const ofLink = { requestId: link.orderId, linkId: link.id };
    const { items } = await this.bus.call(listPaymentsOfRequest, ofLink);
    return toLinkPayment(found(items.find((each) => each.id === id)));
  }

  private open(token: string) {
    return this.database.snapshot(async (manager) => {
      const link = found(await manager.findOneBy(PaymentLink, { token }));
      if (link.withdrawnAt) throw new Refusal('payment_link_withdrawn');
      const order = await readOrder(manager, link.orderId);
      return { id: link.id, order, bill: billToPay(order, link.supplementId) };
    });
  }
}
