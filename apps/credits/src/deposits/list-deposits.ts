import { Controller } from '@nestjs/common';
import {
  listDeposits,
  type Actor,
  type Deposit,
  type Page,
  type PageQuery,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, readPage } from '@sanaga/service-kit';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { toDeposit } from '../incoming/payment-views.js';

@Controller()
export class ListDeposits {
  constructor(private readonly database: Database) {}

  @Handles(listDeposits)
  list(query: PageQuery, actor: Actor): Promise<Page<Deposit>> {
    const deposits = this.database.manager
      .createQueryBuilder(IncomingPayment, 'deposit')
      .where({ purpose: 'deposit', senderId: actor.userId });
    return readPage(deposits, query, toDeposit);
  }
}
