import { DISPUTE_PRIORITIES, type DisputeOutcome } from '@sanaga/contracts';
import { DISPUTE_TYPES, shareOf, type DisputeStatus, type DisputeType } from '@sanaga/domain';
import { whyNot } from '../lifecycle/transition.js';
import { RESOLUTIONS, TRANSITIONS } from '../lifecycle/transitions.js';
import type { Play } from './play.js';

const COMPLAINTS: Record<DisputeType, string> = {
  not_received: 'The tracking page has not moved, and nothing has arrived.',
  wrong_document: 'This is the record of someone with the same name.',
  damaged_document: 'The envelope got wet, and the stamp cannot be read.',
  delay: 'It is taking much longer than announced.',
  no_response: 'The agent does not answer my messages.',
  other: 'The consulate says that a signature is missing.',
};

const RESOLUTION_NOTES: Record<DisputeOutcome, string> = {
  release: 'The agent has shown that the work was done as ordered.',
  partial_refund: 'The document can be used, but the service fell short.',
  full_refund: 'The customer did not get a document that they can use.',
  redo: 'The agent will obtain a new copy.',
};

function open(play: Play): void {
  const { request, dice } = play;
  const { id: requestId, agentId, customerId } = request;
  if (!agentId || whyNot(TRANSITIONS.open_dispute, request, 'customer')) return;
  play.carryOut(TRANSITIONS.open_dispute, customerId);
  const disputeType = dice.favourFirst(DISPUTE_TYPES);
  play.dispute = {
    id: dice.uuid(),
    version: 1,
    requestId,
    agentId,
    openedBy: customerId,
    disputeType,
    description: COMPLAINTS[disputeType],
    status: 'pending',
    priority: 'medium',
    outcome: null,
    resolutionNotes: null,
    resolvedBy: null,
    createdAt: play.now,
    resolvedAt: null,
  };
}

const triage =
  (status: DisputeStatus) =>
  ({ dispute, dice, batch, stage, now }: Play): void => {
    if (!dispute) return;
    const priority = dispute.outcome ? dispute.priority : dice.pick(DISPUTE_PRIORITIES);
    Object.assign(dispute, { status, priority, version: dispute.version + 1 });
    const occasion = { at: now, actorId: stage.adminId };
    batch.audit('dispute.triaged', dispute.id, { status, priority }, occasion);
  };

const resolve = (outcome: DisputeOutcome) => (play: Play) => {
  const { dispute, request, dice, batch, stage, now } = play;
  if (!dispute) return;
  const refundedCents =
    outcome === 'partial_refund' ? shareOf(request.priceCents, dice.pick([20, 40, 60])) : 0;
  play.carryOut(RESOLUTIONS[outcome], stage.adminId, { isDisputed: false, refundedCents });
  play.dispute = {
    ...dispute,
    version: dispute.version + 1,
    status: 'resolved',
    outcome,
    resolutionNotes: RESOLUTION_NOTES[outcome],
    resolvedBy: stage.adminId,
    resolvedAt: now,
  };
  const facts = { outcome, requestId: request.id, refundedCents: request.refundedCents };
  batch.audit('dispute.resolved', dispute.id, facts, { at: now, actorId: stage.adminId });
};

export const DISPUTE_STEPS = {
  open_dispute: open,
  investigate: triage('investigating'),
  resolve_release: resolve('release'),
  resolve_partial_refund: resolve('partial_refund'),
  resolve_full_refund: resolve('full_refund'),
  resolve_redo: resolve('redo'),
  close_dispute: triage('closed'),
};
