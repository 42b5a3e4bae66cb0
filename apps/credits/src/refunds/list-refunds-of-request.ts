import { Controller } from '@nestjs/common';
import {
  listRefundsOfRequest,
  MAX_PAGE_SIZE,
  wholeList,
  type InputOf,
  type Page,
  type Refund,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { RefundRecord, toRefund } from './refund.entity.js';

@Controller()
export class ListRefundsOfRequest {
  constructor(private readonly database: Database) {}

  @Handles(listRefundsOfRequest)
  async list({ requestId }: InputOf<typeof listRefundsOfRequest>): Promise<Page<Refund>> {
    const refunds = await this.database.manager.find(RefundRecord, {
      where: { requestId },
      order: { createdAt: 'DESC', id: 'DESC' },
      take: MAX_PAGE_SIZE,
    });
    return wholeList(refunds.map(toRefund));
  }
}
