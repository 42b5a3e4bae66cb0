import {
  getOutgoingHold,
  recordLostPayment,
  releaseOutgoing,
  reviewOutgoing,
} from '@sanaga/contracts';
import { toFrancs } from '@sanaga/domain';
import type { Bus } from '@sanaga/messaging';
import { isUUID } from 'class-validator';
import { codeOf, EXIT, Failure } from '../failure.js';

const MAX_REFERENCE_LENGTH = 64;

const NEXT_STEPS = `
sent      has left since the backup, and is now in the books
unbooked  is with MTN; a payout is booked once the agent's earnings cover it
owed      will be paid after the release

No provider can be asked about transfers made by hand. Compare the statements since the backup
with what is owed, and book each one that was paid: sanaga outgoing paid <id> <reference>
Then run: sanaga outgoing release`;

async function requireHold(bus: Bus): Promise<void> {
  const { backupTakenAt } = await bus.call(getOutgoingHold, null);
  if (!backupTakenAt) throw new Failure('Outgoing money is not on hold.');
}

export async function review(bus: Bus): Promise<void> {
  await requireHold(bus);
  console.error('Asking the providers. With many agents, this takes minutes.');
  const { backupTakenAt, lines, total } = await bus
    .call(reviewOutgoing, null)
    .catch((error: unknown) => {
      if (codeOf(error) !== 'service_unavailable') throw error;
      throw new Failure(
        'The review did not finish. The log of credits says why.',
        EXIT.unreachable,
      );
    });
  for (const { state, kind, id, subjectId, amountCents, reference } of lines) {
    const subject = `${kind === 'payout' ? 'agent' : 'request'} ${subjectId}`;
    const amount = `${toFrancs(amountCents)} XAF`;
    console.log([state, kind, id, amount, subject, reference ?? ''].join('\t'));
  }
  const shown = lines.length < total ? `, of which ${lines.length} are shown` : '';
  console.error(`The backup is of ${backupTakenAt}. Lines: ${total}${shown}.\n${NEXT_STEPS}`);
}

export async function recordPaid(bus: Bus, id: string, reference: string): Promise<void> {
  const outgoingReference = reference.trim();
  if (!isUUID(id)) throw new Failure(`"${id}" is not a refund's or payout's id.`, EXIT.usage);
  if (!outgoingReference || outgoingReference.length > MAX_REFERENCE_LENGTH) {
    throw new Failure(`A reference has 1 to ${MAX_REFERENCE_LENGTH} characters.`, EXIT.usage);
  }
  await requireHold(bus);
  await bus.call(recordLostPayment, { id, outgoingReference }).catch((error: unknown) => {
    throw codeOf(error) === 'not_found' ? new Failure('No refund or payout has this id.') : error;
  });
  console.log('It is booked as paid.');
}

export async function release(bus: Bus): Promise<void> {
  await requireHold(bus);
  const { isReleased } = await bus.call(releaseOutgoing, null);
  if (!isReleased)
    throw new Failure('Run `sanaga outgoing review` first, until it lists no unbooked refund.');
  console.log('Refunds and payouts go out again.');
}
