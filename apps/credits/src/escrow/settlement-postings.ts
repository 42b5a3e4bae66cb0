import { agentPayoutCents, type EscrowSplit } from '@sanaga/domain';
import { credit, debit } from '../ledger/entries.js';
import type { Posting } from '../ledger/ledger.js';

export interface Release {
  agentId: string;
  split: EscrowSplit;
}

export function releasePosting(requestId: string, { agentId, split }: Release): Posting {
  const earnedCents = agentPayoutCents(split);
  return {
    kind: 'release',
    causeId: requestId,
    requestId,
    agentId,
    split,
    entries: [
      debit(['escrow', requestId], earnedCents + split.platformCents),
      credit(['earnings', agentId], earnedCents),
      credit('platform_share', split.platformCents),
    ],
  };
}

export const escrowRefundPosting = (requestId: string, amountCents: number): Posting => ({
  kind: 'escrow_refund',
  causeId: requestId,
  requestId,
  entries: [debit(['escrow', requestId], amountCents), credit('refunds_owed', amountCents)],
});
