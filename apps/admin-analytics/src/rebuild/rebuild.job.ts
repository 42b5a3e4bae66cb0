import { Injectable } from '@nestjs/common';
import { readOutboxOf, SERVICE_NAMES, type EventOf } from '@sanaga/contracts';
import { Bus, Inbox, Live } from '@sanaga/messaging';
import { Clock, Database, isOutage, Job, JobRunner, type Transaction } from '@sanaga/service-kit';
import { READ_MODELS } from '../read-models.js';
import { Projector } from '../totals/projector.js';
import { latestRebuild, progressOf } from './rebuild-progress.js';
import { Rebuild, type Source } from './rebuild.entity.js';
import { Stretches } from './stretches.js';

/** Under PostgreSQL's `deadlock_timeout`, so that the reset gives way to a reader, and retries. */
const RESET_LOCK_WAIT_MS = 800;

/**
 * Reads the outboxes directly. Nothing goes through the stream, so no other service hears an event
 * again. Live events go on meanwhile, and the inbox lets each through once, whichever way it comes.
 */
@Injectable()
export class RebuildJob {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly inbox: Inbox,
    private readonly stretches: Stretches,
    private readonly projector: Projector,
    private readonly live: Live,
    private readonly jobs: JobRunner,
    private readonly clock: Clock,
  ) {}

  wake(): void {
    this.jobs.wake<RebuildJob>(this, 'takeStep');
  }

  @Job({ everyMs: 2_000 })
  async takeStep(): Promise<boolean> {
    const rebuild = await latestRebuild(this.database.manager);
    if (!rebuild) return false;
    if (!rebuild.sources) return this.reset(rebuild);
    const source = rebuild.sources.find(({ isDone }) => !isDone);
    return source ? this.replayStretch(rebuild, rebuild.sources, source) : false;
  }

  private async reset(rebuild: Rebuild): Promise<boolean> {
    // Fails while a service is down, before anything is dropped.
    const sources = await Promise.all(
      SERVICE_NAMES.map(async (service) => {
        const { end } = await this.bus.call(readOutboxOf(service), { after: 0, types: [] });
        return { service, position: 0, end, isDone: false };
      }),
    );
    return this.commit(rebuild, { sources }, async (tx) => {
      const models = READ_MODELS.map((model) => tx.dataSource.getMetadata(model).tableName);
      // The inbox comes first: an event that is being applied holds it, and ends before the reset.
      const tables = ['inbox', ...models].join(', ');
      await tx.query(`SET LOCAL statement_timeout = ${RESET_LOCK_WAIT_MS}`);
      await tx.query(`LOCK ${tables}`);
      await tx.query(`SET LOCAL statement_timeout = DEFAULT; TRUNCATE ${tables}`);
    });
  }

  private async replayStretch(
    rebuild: Rebuild,
    sources: Source[],
    source: Source,
  ): Promise<boolean> {
    const { service, position: after } = source;
    const { events, position, end } = await this.stretches.read(rebuild.id, service, after);
    const advanced = sources.with(sources.indexOf(source), {
      service,
      position,
      end,
      isDone: position >= end,
    });
    const progress = {
      sources: advanced,
      eventsReplayed: rebuild.eventsReplayed + events.length,
      finishedAt: advanced.every(({ isDone }) => isDone) ? this.clock.now() : null,
    };
    try {
      return await this.commit(rebuild, progress, (tx) => this.applyInBulk(tx, events));
    } catch (error) {
      if (isOutage(error)) throw error;
      const eventsParked = rebuild.eventsParked + (await this.applyOrPark(events));
      return this.commit(rebuild, { ...progress, eventsParked });
    }
  }

  private applyInBulk(tx: Transaction, events: EventOf[]): Promise<void> {
    return this.projector.inBulk(tx, () => this.inbox.applyAll(tx, events));
  }

  /** Halves what fails, so that a faulty event holds back no other. Returns how many it parked. */
  private async applyOrPark(events: EventOf[]): Promise<number> {
    try {
      await this.database.transaction((tx) => this.applyInBulk(tx, events));
      return 0;
    } catch (error) {
      const [first, second] = events;
      if (isOutage(error) || !first) throw error;
      if (!second) {
        await this.inbox.park(first, error);
        return 1;
      }
      const half = Math.floor(events.length / 2);
      const parked = await this.applyOrPark(events.slice(0, half));
      return parked + (await this.applyOrPark(events.slice(half)));
    }
  }

  /** Does nothing, and returns false, if another replica took this step or the rebuild began anew. */
  private commit(
    rebuild: Rebuild,
    changes: Partial<Rebuild>,
    work?: (tx: Transaction) => Promise<void>,
  ): Promise<boolean> {
    const { id, step } = rebuild;
    return this.database.transaction(async (tx) => {
      const { affected } = await tx.update(Rebuild, { id, step }, { ...changes, step: step + 1 });
      if (!affected) return false;
      await work?.(tx);
      const [before, after] = [progressOf(rebuild), progressOf({ ...rebuild, ...changes })];
      if (after.percent !== before.percent || after.state !== before.state) {
        this.live.announce(tx, 'events', 'admins');
        this.live.announce(tx, 'admin', 'admins');
      }
      return true;
    });
  }
}
