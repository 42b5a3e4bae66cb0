import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';

export const CHARGEBACK_STATUSES = ['open', 'won', 'lost'] as const;
export type ChargebackStatus = (typeof CHARGEBACK_STATUSES)[number];

/** A cardholder has asked their bank to take a payment back. `lost` is final. */
export const chargebackChanged = defineEvent({
  type: 'credits.chargeback-changed',
  data: shape<{
    id: string;
    requestId: string;
    status: ChargebackStatus;
    amountCents: number;
    /** False for a payment that the escrow did not take, which leaves the request alone. */
    fundedEscrow: boolean;
  }>(),
});
