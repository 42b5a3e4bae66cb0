import { Injectable } from '@nestjs/common';
import { disputeChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { tally } from '../totals/daily-totals.js';
import { Projector } from '../projection/projector.js';
import { Dispute } from './dispute.entity.js';

const tallyOf = ({ status, createdAt }: Dispute) =>
  tally(createdAt, { activeDisputes: status === 'pending' || status === 'investigating' });

@Injectable()
export class DisputesProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(disputeChanged)
  onDisputeChanged(event: EventOf<typeof disputeChanged>, tx: Transaction): Promise<void> {
    const { data, entityVersion: version } = event;
    const dispute: Dispute = { ...data, version, createdAt: new Date(data.createdAt) };
    return this.projector.keep(tx, Dispute, dispute, tallyOf);
  }
}
