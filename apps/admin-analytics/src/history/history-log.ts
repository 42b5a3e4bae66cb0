import { Controller } from '@nestjs/common';
import {
  beginHistory,
  finishHistory,
  type HistorySize,
  type HistoryTerms,
  type InputOf,
  type ReplyOf,
} from '@sanaga/contracts';
import { Dice } from '@sanaga/history';
import { Handles } from '@sanaga/messaging';
import { Clock, currentContext, Database } from '@sanaga/service-kit';
import { AuditEntry } from '../audit/audit-entry.entity.js';

type Action = 'history.begun' | 'history.finished';

const idOf = (action: Action, seed: string): string => new Dice(`${action} ${seed}`).uuid();

/** The audit log says for good that made-up data went in, and so tells a second run to stop. */
@Controller()
export class HistoryLog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(beginHistory)
  async begin(size: HistorySize): Promise<ReplyOf<typeof beginHistory>> {
    const { manager } = this.database;
    const { seed } = size;
    await this.noteOnce('history.begun', seed, { ...size });
    const begun = await manager.findOneByOrFail(AuditEntry, { id: idOf('history.begun', seed) });
    const terms: HistoryTerms = { ...size, ...begun.facts, untilMs: begun.createdAt.getTime() };
    const isFinished = await manager.existsBy(AuditEntry, { id: idOf('history.finished', seed) });
    return { terms, isFinished };
  }

  @Handles(finishHistory)
  async finish({ seed }: InputOf<typeof finishHistory>): Promise<null> {
    await this.noteOnce('history.finished', seed, {});
    return null;
  }

  private async noteOnce(action: Action, seed: string, facts: AuditEntry['facts']): Promise<void> {
    const entry: AuditEntry = {
      id: idOf(action, seed),
      actorId: null,
      action,
      objectId: seed,
      facts,
      correlationId: currentContext().requestId,
      createdAt: this.clock.now(),
    };
    const { manager } = this.database;
    await manager.createQueryBuilder().insert().into(AuditEntry).values(entry).orIgnore().execute();
  }
}
