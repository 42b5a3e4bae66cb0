import { Injectable } from '@nestjs/common';
import { chargebackChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { Clock, keepNewest, type Transaction } from '@sanaga/service-kit';
import { IsNull } from 'typeorm';
import { Actions } from '../changes/actions.js';
import { Changes } from '../changes/changes.js';
import { ChargebackCopy } from '../copies/chargeback-copy.entity.js';
import { DisputeRecord } from '../disputes/dispute.entity.js';
import { Disputes } from '../disputes/disputes.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { lockRequest } from '../lifecycle/party.js';
import { LOST_CHARGEBACK } from '../lifecycle/transitions.js';

/** A chargeback freezes an unsettled request, and ends it if the bank takes the money. */
@Injectable()
export class FollowChargeback {
  constructor(
    private readonly actions: Actions,
    private readonly changes: Changes,
    private readonly disputes: Disputes,
    private readonly clock: Clock,
  ) {}

  @OnEvent(chargebackChanged)
  async follow(event: EventOf<typeof chargebackChanged>, tx: Transaction): Promise<void> {
    const { id, requestId, status, fundedEscrow, isPartialRefund } = event.data;
    if (!fundedEscrow) return;
    const request = await lockRequest(tx, requestId);
    if (request.settledAt) return;
    if (status === 'lost' && !isPartialRefund) return this.end(tx, request);

    await keepNewest(tx, ChargebackCopy, { id, requestId, status, version: event.entityVersion });
    const isFrozen = await tx.existsBy(ChargebackCopy, { requestId, status: 'open' });
    if (isFrozen === request.isFrozen) return;
    const patch = { isFrozen, referredAt: this.clock.now() };
    await this.changes.apply(tx, request, isFrozen ? 'frozen' : 'unfrozen', patch);
  }

  private async end(tx: Transaction, before: DocumentRequest): Promise<void> {
    const request = await this.actions.carryOut(tx, LOST_CHARGEBACK, before);
    const dispute = await tx.findOneBy(DisputeRecord, { requestId: request.id, outcome: IsNull() });
    if (!dispute) return;
    await this.disputes.save(tx, request, {
      ...dispute,
      version: dispute.version + 1,
      status: 'resolved',
      outcome: 'full_refund',
      resolvedAt: request.updatedAt,
    });
  }
}
