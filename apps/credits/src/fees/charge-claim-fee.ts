import { Controller } from '@nestjs/common';
import { chargeClaimFee, Refusal, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database, violates, type Transaction } from '@sanaga/service-kit';
import { Account, ACCOUNT_FLOOR } from '../ledger/account.entity.js';
import { credit, debit } from '../ledger/entries.js';
import { Ledger } from '../ledger/ledger.js';
import { ClaimFee, lockClaimFee } from './claim-fee.entity.js';

type Charge = InputOf<typeof chargeClaimFee>;

@Controller()
export class ChargeClaimFee {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  @Handles(chargeClaimFee)
  async charge(charge: Charge): Promise<null> {
    try {
      await this.database.transaction((tx) => this.chargeOnce(tx, charge));
      return null;
    } catch (error) {
      throw violates(error, ACCOUNT_FLOOR) ? new Refusal('insufficient_credit') : error;
    }
  }

  private async chargeOnce(tx: Transaction, charge: Charge): Promise<void> {
    const fee = await lockClaimFee(tx, charge);
    if (fee.voidedAt) throw new Refusal('claim_voided');
    if (fee.chargedAt) return;

    const { claimId, requestId, agentId, feeCents, floorCents = 0 } = charge;
    const transferId = await this.ledger.post(tx, {
      kind: 'claim_fee',
      causeId: claimId,
      requestId,
      agentId,
      entries: [debit(['credit', agentId], feeCents), credit('fees', feeCents)],
    });
    if (floorCents > feeCents) {
      // Read after the debit, whose lock keeps two claims from counting the same credit.
      const account = await tx.findOneBy(Account, { kind: 'credit', ownerId: agentId });
      const heldCents = (account?.balanceCents ?? 0) + feeCents;
      if (heldCents < floorCents) throw new Refusal('insufficient_credit');
    }
    await tx.update(ClaimFee, { claimId }, { transferId, chargedAt: this.clock.now() });
  }
}
