import type { AdminPayout, AdminRefund } from '../../../api/api.generated';

/** Money that the platform owes someone, or has sent them. */
export type Outgoing = AdminRefund | AdminPayout;

export type OutgoingKind = 'refunds' | 'payouts';

export const isRefund = (outgoing: Outgoing): outgoing is AdminRefund => 'paymentId' in outgoing;
