import { Controller } from '@nestjs/common';
import {
  found,
  listPaymentsOfRequest,
  listRefundsOfRequest,
  listRequestPayments,
  listRequestRefunds,
  payRequest,
  recordPayment,
  type Actor,
  type ById,
  type InputOf,
  type Page,
  type Payment,
  type Refund,
} from '@sanaga/contracts';
import { Bus, Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { whyNot } from '../lifecycle/transition.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';

/** `credits` keeps the payments. This service vouches for the owner and the amount. */
@Controller()
export class PayRequest {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {}

  @Handles(payRequest)
  async pay({ id, ...payment }: InputOf<typeof payRequest>, actor: Actor): Promise<Payment> {
    const request = await this.ownRequest(id, actor);
    const { customerId, totalCents, status } = request;
    const isPayable = !whyNot(TRANSITIONS.pay, request, 'customer');
    const isCalledOff = status === 'cancelled' || status === 'rejected';
    const bill = { requestId: id, customerId, totalCents, isPayable, isCalledOff };
    return this.bus.call(recordPayment, { bill, payment });
  }

  @Handles(listRequestPayments)
  async list({ id }: ById, actor: Actor): Promise<Page<Payment>> {
    await this.ownRequest(id, actor);
    return this.bus.call(listPaymentsOfRequest, { requestId: id });
  }

  @Handles(listRequestRefunds)
  async listRefunds({ id }: ById, actor: Actor): Promise<Page<Refund>> {
    await this.ownRequest(id, actor);
    return this.bus.call(listRefundsOfRequest, { requestId: id });
  }

  private async ownRequest(id: string, { userId }: Actor): Promise<DocumentRequest> {
    return found(
      await this.database.manager.findOneBy(DocumentRequest, { id, customerId: userId }),
    );
  }
}
