import { Controller } from '@nestjs/common';
import {
  countRequests,
  listOrders,
  listRequests,
  type Actor,
  type OrderListQuery,
  type OrderSummary,
  type Page,
  type RequestCounts,
  type RequestListQuery,
  type RequestSummary,
} from '@sanaga/contracts';
import { foldText } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Clock, containing, Database, readPage } from '@sanaga/service-kit';
import { Like } from 'typeorm';
import { withParts } from '../changes/load-orders.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { OrderRecord } from '../lifecycle/order.entity.js';
import { countByStatus } from './count-by-status.js';
import { toOrderSummary } from './order-summary.js';
import { toSummary } from './request-views.js';
import { atMostOrders } from './with-orders.js';

const patternOf = (search: string): string => containing(foldText(search).replace(/^#/, ''));

@Controller()
export class CustomerLists {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(listRequests)
  list({ status, search, ...page }: RequestListQuery, actor: Actor): Promise<Page<RequestSummary>> {
    const query = this.database.manager.createQueryBuilder(DocumentRequest, 'request').where({
      customerId: actor.userId,
      ...(status && { status }),
      ...(search && { searchText: Like(patternOf(search)) }),
    });
    return readPage(query, page, toSummary);
  }

  @Handles(listOrders)
  orders(input: OrderListQuery, actor: Actor): Promise<Page<OrderSummary>> {
    const { status, search, onlyOpen, ...page } = input;
    return this.database.snapshot(async (manager) => {
      const query = manager
        .createQueryBuilder(OrderRecord, 'own')
        .where({ customerId: actor.userId });
      const hasRequest = (condition: string) =>
        `EXISTS (SELECT FROM document_requests WHERE order_id = own.id AND ${condition})`;
      if (onlyOpen) query.andWhere(hasRequest('settled_at IS NULL'));
      if (status) query.andWhere(hasRequest('status = :status'), { status });
      if (search) query.andWhere(hasRequest('search_text LIKE :text'), { text: patternOf(search) });
      const { items, nextCursor } = await readPage(query, atMostOrders(page), (record) => record);
      const orders = await withParts(manager, items);
      const now = this.clock.now();
      return { items: orders.map((order) => toOrderSummary(order, 'customer', now)), nextCursor };
    });
  }

  @Handles(countRequests)
  async count(_input: null, actor: Actor): Promise<RequestCounts> {
    const counts = await countByStatus(this.database.manager, 'customer_id', actor.userId);
    const { total, pending, active, delivered } = counts;
    return { total, pending, processing: active, completed: delivered };
  }
}
