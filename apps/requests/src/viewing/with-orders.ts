import { DEFAULT_PAGE_SIZE, type Page, type PageQuery } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';
import { readOrders } from '../changes/load-orders.js';
import type { PersonCopy } from '../copies/person-copy.entity.js';
import { byId, type Order } from '../lifecycle/order.js';
import { peopleOf } from './parcel-views.js';

/** An order can have 48 requests, and a page of them must fit in one message of 1 MB. */
const MAX_ORDERS_PER_PAGE = 20;

export const atMostOrders = ({ limit = DEFAULT_PAGE_SIZE, cursor }: PageQuery): PageQuery => ({
  limit: Math.min(limit, MAX_ORDERS_PER_PAGE),
  cursor,
});

/** Presents a page of requests or jobs, each with its whole order at hand. */
export async function withOrders<Row extends { orderId: string }, Item>(
  manager: EntityManager,
  { items, nextCursor }: Page<Row>,
  present: (row: Row, order: Order, people: PersonCopy[]) => Item,
): Promise<Page<Item>> {
  const orders = await readOrders(
    manager,
    items.map(({ orderId }) => orderId),
  );
  const people = await peopleOf(manager, orders);
  return { items: items.map((row) => present(row, byId(orders, row.orderId), people)), nextCursor };
}
