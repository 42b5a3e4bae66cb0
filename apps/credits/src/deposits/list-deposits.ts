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
import { toDeposit } from '../remittances/remittance-views.js';
import { Remittance } from '../remittances/remittance.entity.js';

@Controller()
export class ListDeposits {
  constructor(private readonly database: Database) {}

  @Handles(listDeposits)
  list(query: PageQuery, actor: Actor): Promise<Page<Deposit>> {
    const deposits = this.database.manager
      .createQueryBuilder(Remittance, 'deposit')
      .where({ purpose: 'deposit', senderId: actor.userId });
    return readPage(deposits, query, toDeposit);
  }
}
