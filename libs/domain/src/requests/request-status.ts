/** The way of a request that goes well. */
export const STATUS_CHAIN = [
  'pending',
  'agent_assigned',
  'processing',
  'certified',
  'shipped',
  'delivered',
] as const;

export const REQUEST_STATUSES = [...STATUS_CHAIN, 'rejected', 'cancelled'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** The statuses that count toward an agent's capacity. */
export const ACTIVE_STATUSES = ['agent_assigned', 'processing', 'certified', 'shipped'] as const;

/** Until the document ships, its agent may have to show an office the customer's letter. */
export const needsAuthorisation = (status: RequestStatus): boolean =>
  ['agent_assigned', 'processing', 'certified'].includes(status);

export const PAYMENT_STATUSES = [
  'unpaid',
  'held',
  'released',
  'refunded',
  'partially_refunded',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const DISPUTE_STATUSES = ['pending', 'investigating', 'resolved', 'closed'] as const;
export type DisputeStatus = (typeof DISPUTE_STATUSES)[number];

export const DISPUTE_TYPES = [
  'not_received',
  'wrong_document',
  'damaged_document',
  'delay',
  'no_response',
  'other',
] as const;
export type DisputeType = (typeof DISPUTE_TYPES)[number];
