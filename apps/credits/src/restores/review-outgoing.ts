import { Controller } from '@nestjs/common';
import { Refusal, reviewOutgoing, type OutgoingLine, type ReplyOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, log } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { FollowChargebacks } from '../chargebacks/follow-chargebacks.job.js';
import { PayoutRecord } from '../payouts/payout.entity.js';
import { SendPayouts } from '../payouts/send-payouts.job.js';
import { FollowCardRefunds } from '../refunds/follow-card-refunds.job.js';
import { RefundRecord } from '../refunds/refund.entity.js';
import { SendRefunds } from '../refunds/send-refunds.job.js';
import { LostPayouts } from './lost-payouts.job.js';
import { LostRefunds } from './lost-refunds.js';
import { HOLD_TABLE, requireHold } from './outgoing-hold.js';

/** More would not fit in one message. */
const MAX_LINES = 4_000;
const UNSENT = { status: In(['pending', 'sending']) };

const AGENTS = `SELECT owner_id AS id FROM accounts WHERE kind IN ('credit', 'earnings')
  UNION SELECT agent_id FROM payout_numbers`;

const LINES = `
  SELECT state, kind, id, subject_id AS "subjectId", amount_cents AS "amountCents", reference,
         count(*) OVER ()::integer AS total
  FROM (
    SELECT CASE status WHEN 'completed' THEN 'sent' ELSE 'owed' END, 'refund', refunds.id,
           refunds.request_id, amount_cents, outgoing_reference
    FROM refunds LEFT JOIN ledger_transfers transfer ON transfer.id = transfer_id
    WHERE status IN ('pending', 'sending') OR (kind = 'refund' AND completed_at >= $1)
    UNION ALL
    SELECT CASE status WHEN 'paid' THEN 'sent' ELSE 'owed' END, 'payout', payouts.id,
           payouts.agent_id, amount_cents, outgoing_reference
    FROM payouts LEFT JOIN ledger_transfers transfer ON operation_id = 'payout:' || payouts.id
    WHERE status IN ('pending', 'sending') OR transfer.created_at >= $1
    UNION ALL
    SELECT 'sent', CASE kind WHEN 'refund' THEN 'refund' ELSE 'chargeback' END, chargebacks.id,
           request_id, chargebacks.amount_cents, provider_id
    FROM chargebacks JOIN remittances payment ON payment.id = payment_id
    WHERE chargebacks.status = 'lost' AND chargebacks.created_at >= $1
    UNION ALL
    SELECT 'unbooked', 'payout', id, agent_id, amount_cents, NULL FROM lost_payouts
  ) line (state, kind, id, subject_id, amount_cents, reference)
  ORDER BY state DESC, kind, id LIMIT ${MAX_LINES}`;

/** It sends nothing, and may be repeated. */
@Controller()
export class ReviewOutgoing {
  constructor(
    private readonly database: Database,
    private readonly refunds: SendRefunds,
    private readonly payouts: SendPayouts,
    private readonly cardRefunds: FollowCardRefunds,
    private readonly chargebacks: FollowChargebacks,
    private readonly lostRefunds: LostRefunds,
    private readonly lostPayouts: LostPayouts,
  ) {}

  @Handles(reviewOutgoing)
  async review(): Promise<ReplyOf<typeof reviewOutgoing>> {
    const { manager } = this.database;
    const { backupTakenAt, heldSince } = await requireHold(manager);
    const underWay = await this.askProviders(backupTakenAt).catch((error: unknown) => {
      log.error({ err: error }, 'The review of outgoing money did not finish');
      throw new Refusal('service_unavailable');
    });
    const lines = await manager.query<(OutgoingLine & { total: number })[]>(LINES, [heldSince]);
    // A refund that is still under way is not booked yet, so a release could send it again.
    await manager.query(`UPDATE ${HOLD_TABLE} SET is_reviewed = $1`, [underWay.length === 0]);
    return {
      backupTakenAt: backupTakenAt.toISOString(),
      lines: [...underWay, ...lines],
      total: underWay.length + (lines[0]?.total ?? 0),
    };
  }

  /** The calls go one at a time, because MTN takes only ten a second. */
  private async askProviders(backupTakenAt: Date): Promise<OutgoingLine[]> {
    const { manager } = this.database;
    await this.chargebacks.poll();
    await this.cardRefunds.catchUpFrom(backupTakenAt);
    for (const refund of await manager.findBy(RefundRecord, UNSENT)) {
      await this.refunds.recheck(refund);
    }
    for (const payout of await manager.findBy(PayoutRecord, UNSENT)) {
      await this.payouts.recheck(payout);
    }
    for (const { id } of await manager.query<{ id: string }[]>(AGENTS)) {
      await this.lostPayouts.search(id);
    }
    await this.lostPayouts.bookCovered();
    return this.lostRefunds.search(backupTakenAt);
  }
}
