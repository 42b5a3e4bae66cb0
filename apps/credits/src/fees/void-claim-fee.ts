import { Injectable } from '@nestjs/common';
import { claimVoided, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { Ledger } from '../ledger/ledger.js';
import { ClaimFee, lockClaimFee } from './claim-fee.entity.js';

@Injectable()
export class VoidClaimFee {
  constructor(
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  @OnEvent(claimVoided)
  async void({ data }: EventOf<typeof claimVoided>, tx: Transaction): Promise<void> {
    const { claimId, transferId, voidedAt } = await lockClaimFee(tx, data);
    if (voidedAt) return;
    if (transferId) await this.ledger.reverse(tx, transferId, 'claim_fee_return');
    await tx.update(ClaimFee, { claimId }, { voidedAt: this.clock.now() });
  }
}
