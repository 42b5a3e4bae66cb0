import type { Release, Settlement, Share } from '@sanaga/contracts';
import { agentPayoutCents } from '@sanaga/domain';
import { credit, debit } from '../ledger/entries.js';
import type { Posting } from '../ledger/ledger.js';

export const releasePosting = ({ id, requestId, agentId, split, from }: Release): Posting => ({
  kind: 'release',
  causeId: id,
  requestId,
  agentId,
  split,
  entries: [
    ...from.map(({ billId, amountCents }) => debit(['escrow', billId], amountCents)),
    credit(['earnings', agentId], agentPayoutCents(split)),
    credit('platform_share', split.platformCents),
  ],
});

export const escrowRefundPosting = (
  { id, orderId }: Settlement,
  { billId, amountCents }: Share,
): Posting => ({
  kind: 'escrow_refund',
  causeId: `${id}/${billId}`,
  requestId: orderId,
  entries: [debit(['escrow', billId], amountCents), credit('refunds_owed', amountCents)],
});
