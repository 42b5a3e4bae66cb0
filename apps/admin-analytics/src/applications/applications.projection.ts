import { Injectable } from '@nestjs/common';
import { applicationChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { tally } from '../totals/daily-totals.js';
import { Projector } from '../projection/projector.js';
import { Application } from './application.entity.js';

const tallyOf = ({ status, createdAt }: Application) =>
  tally(createdAt, { pendingApplications: status === 'pending' });

@Injectable()
export class ApplicationsProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(applicationChanged)
  onApplicationChanged(event: EventOf<typeof applicationChanged>, tx: Transaction): Promise<void> {
    const { id, status, createdAt } = event.data;
    const copy = { id, status, version: event.entityVersion, createdAt: new Date(createdAt) };
    return this.projector.keep(tx, Application, copy, tallyOf);
  }
}
