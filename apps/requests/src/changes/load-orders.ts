import type { Type } from '@nestjs/common';
import { found } from '@sanaga/contracts';
import { FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { In, type EntityManager } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { JobRecord } from '../lifecycle/job.entity.js';
import { BillRecord } from '../lifecycle/money/bill.entity.js';
import { OrderRecord } from '../lifecycle/order.entity.js';
import { firstOf, type Order } from '../lifecycle/order.js';
import { ParcelRecord } from '../lifecycle/parcels/parcel.entity.js';

/** Each batch's hand-overs come before its delivery, in the order of their documents. */
function inTravelOrder(parcels: ParcelRecord[], requests: DocumentRequest[]): ParcelRecord[] {
  const placeOf = ({ requestIds }: ParcelRecord) =>
    requests.findIndex(({ id }) => requestIds.includes(id));
  return parcels.toSorted(
    (a, b) => a.batch - b.batch || b.kind.localeCompare(a.kind) || placeOf(a) - placeOf(b),
  );
}

/** Its statements agree only in a snapshot, or under the orders' locks. */
export async function withParts(manager: EntityManager, records: OrderRecord[]): Promise<Order[]> {
  const where = { orderId: In(records.map(({ id }) => id)) };
  const requests = await manager.find(DocumentRequest, { where, order: { position: 'ASC' } });
  const jobs = await manager.find(JobRecord, { where, order: { id: 'ASC' } });
  const bills = await manager.find(BillRecord, { where, order: { position: 'ASC' } });
  const parcels = await manager.find(ParcelRecord, {
    where,
    order: { createdAt: 'ASC', id: 'ASC' },
  });
  return records.map((record) => {
    const isOwn = ({ orderId }: { orderId: string }) => orderId === record.id;
    const own = requests.filter(isOwn);
    return {
      ...record,
      requests: own,
      jobs: jobs.filter(isOwn),
      parcels: inTravelOrder(parcels.filter(isOwn), own),
      bills: bills.filter(isOwn),
    };
  });
}

export const readOrders = async (manager: EntityManager, ids: string[]): Promise<Order[]> =>
  withParts(manager, await manager.findBy(OrderRecord, { id: In(ids) }));

export const readOrder = async (manager: EntityManager, id: string): Promise<Order> =>
  found((await readOrders(manager, [id]))[0]);

/** Everything that races on an order meets at this lock. Take it before any other. */
export async function lockOrder(tx: Transaction, id: string): Promise<Order> {
  const record = found(await tx.findOne(OrderRecord, { where: { id }, ...FOR_UPDATE }));
  return firstOf(await withParts(tx, [record]));
}

/** The order that a request, a job, a parcel or a bill belongs to. */
export async function orderIdOf(
  manager: EntityManager,
  part: Type<{ id: string; orderId: string }>,
  id: string,
): Promise<string> {
  return found(await manager.findOne(part, { select: { orderId: true }, where: { id } })).orderId;
}
