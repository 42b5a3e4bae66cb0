import { disputeChanged, requestChanged, type MoneyTrail, type Story } from '@sanaga/contracts';
import { HOUR_MS } from '@sanaga/domain';
import type { Batch } from '@sanaga/history';
import { requestNews } from '../changes/changes.js';
import { PaymentCopy } from '../copies/payment-copy.entity.js';
import { DisputeRecord } from '../disputes/dispute.entity.js';
import { disputeNews } from '../disputes/disputes.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { nextTimerOf } from '../lifecycle/timers.js';
import type { Stage } from './past-order.js';
import { Play } from './play.js';
import { funds, STEPS } from './steps.js';

/** Each next timer fires this much late, so that nothing stirs right after a history is made. */
const QUIET_MS = 2 * HOUR_MS;

/** Only the last snapshot is recorded: a read model would drop the earlier ones. */
function addEnding({ request, dispute, payments, lastChange, batch }: Play): void {
  const timer = nextTimerOf(request);
  request.nextTimerAt = timer ? new Date(timer.at.getTime() + QUIET_MS) : null;
  batch.add(DocumentRequest, request);
  batch.record(requestChanged, requestNews(request, lastChange, null), { at: request.updatedAt });

  for (const { id, verdict } of payments) {
    const mayFund = !verdict || funds(verdict.outcome);
    batch.add(PaymentCopy, { id, requestId: request.id, mayFund, version: verdict ? 2 : 1 });
  }
  if (!dispute) return;
  batch.add(DisputeRecord, dispute);
  const at = dispute.resolvedAt ?? dispute.createdAt;
  batch.record(disputeChanged, disputeNews(request, dispute), { at });
}

const trailOf = ({ request, payments, claims, settlement }: Play): MoneyTrail => ({
  requestId: request.id,
  customerId: request.customerId,
  totalCents: request.totalCents,
  payments,
  fees: claims.map(({ id, agentId, feeCents, state, createdAt, endedAt }) => ({
    claimId: id,
    agentId,
    feeCents,
    chargedAtMs: createdAt.getTime(),
    voidedAtMs: state === 'voided' ? Number(endedAt) : null,
  })),
  settlement,
});

/** Adds all of a story's rows to the batch, and returns what `credits` must know of it. */
export function playStory(story: Story, stage: Stage, batch: Batch, until: Date): MoneyTrail {
  const play = new Play(story, stage, batch);
  for (const [step, atMs] of story.steps) {
    play.waitUntil(new Date(atMs));
    STEPS[step](play);
  }
  play.waitUntil(until);
  addEnding(play);
  return trailOf(play);
}
