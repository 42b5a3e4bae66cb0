import assert from 'node:assert/strict';
import type { DocumentRequest } from './document-request.entity.js';
import type { JobRecord } from './job.entity.js';
import type { BillRecord } from './money/bill.entity.js';
import type { OrderRecord } from './order.entity.js';
import type { ParcelRecord } from './parcels/parcel.entity.js';

/** An order with all its rows. The rules read it whole, and it is saved whole. */
export interface Order extends OrderRecord {
  requests: DocumentRequest[];
  jobs: JobRecord[];
  parcels: ParcelRecord[];
  bills: BillRecord[];
}

export function byId<Row extends { id: string }>(rows: Row[], id: string): Row {
  const row = rows.find((each) => each.id === id);
  assert(row, `${id} is no part of this order`);
  return row;
}

export function firstOf<Row>([first]: readonly Row[]): Row {
  assert(first, 'The list cannot be empty');
  return first;
}

export const sum = (amounts: number[]): number => amounts.reduce((all, each) => all + each, 0);

/** Gathers the rows that have the same key, in the order in which they first appear. */
export function groupBy<Row>(rows: Row[], keyOf: (row: Row) => unknown): Row[][] {
  const keys = rows.map(keyOf);
  return [...new Set(keys)].map((key) => rows.filter((_, index) => keys[index] === key));
}

export const openRequests = ({ requests }: Order): DocumentRequest[] =>
  requests.filter(({ settledAt }) => !settledAt);

export const followUpsOf = (request: DocumentRequest, order: Order): DocumentRequest[] =>
  openRequests(order).filter(({ parentId }) => parentId === request.id);

export const parentOf = ({ parentId }: DocumentRequest, order: Order): DocumentRequest | null =>
  parentId ? byId(order.requests, parentId) : null;

export const lastParcelOf = ({ parcelId }: DocumentRequest, order: Order): ParcelRecord | null =>
  parcelId ? byId(order.parcels, parcelId) : null;

export const agentOfJob = (jobId: string, order: Order): string | null =>
  byId(order.jobs, jobId).agentId;

/** What a claim, a hand-back or an assignment moves: the job's requests that have not left it. */
export const workOf = (jobId: string, order: Order): DocumentRequest[] =>
  openRequests(order).filter(
    (request) => request.jobId === jobId && !request.parcelId && request.status !== 'delivered',
  );

/** The bill for the order's own price. A new one replaces it if the price changes unpaid. */
export const orderBillOf = ({ bills }: Order): BillRecord =>
  firstOf(bills.filter(({ kind }) => kind === 'order').reverse());

export const isPaid = (order: Order): boolean => orderBillOf(order).status === 'paid';
