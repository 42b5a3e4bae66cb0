import { Controller } from '@nestjs/common';
import {
  found,
  getReceipt,
  listPaymentsOfRequest,
  listRefundsOfRequest,
  Refusal,
  type Actor,
  type FileLink,
  type InputOf,
} from '@sanaga/contracts';
import { fullName, outcomeOf } from '@sanaga/domain';
import { Bus, Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { NAMELESS, PersonCopy } from '../copies/person-copy.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import { PaperLinks } from './paper-links.js';
import { writeReceipt } from './receipt.pdf.js';

@Controller()
export class GetReceipt {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly links: PaperLinks,
    private readonly clock: Clock,
  ) {}

  @Handles(getReceipt)
  async get({ id, language }: InputOf<typeof getReceipt>, { userId }: Actor): Promise<FileLink> {
    const { manager } = this.database;
    const request = found(await manager.findOneBy(DocumentRequest, { id, customerId: userId }));
    const history = await manager.find(HistoryRecord, {
      where: { requestId: id },
      order: { version: 'ASC' },
    });
    const paid = history.find(({ change }) => change === 'paid');
    if (!paid || request.paymentStatus === 'unpaid') throw new Refusal('request_not_paid');

    const customer = await manager.findOneBy(PersonCopy, { id: userId });
    const payments = await this.bus.call(listPaymentsOfRequest, { requestId: id });
    const funding = payments.items.find((each) => (each.receivedCents ?? 0) > each.refundCents);
    const refunds = await this.bus.call(listRefundsOfRequest, { requestId: id });
    const facts = {
      request,
      outcome: outcomeOf({ ...request, history, refunds: refunds.items }),
      customerName: fullName(customer ?? NAMELESS),
      paymentReference: funding?.transactionReference,
      paidAt: paid.changedAt,
      now: this.clock.now(),
    };
    return this.links.publish(id, () => writeReceipt(facts, language));
  }
}
