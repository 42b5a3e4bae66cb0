import {
  beginBulkLoadOf,
  endBulkLoadOf,
  redoPostponedOf,
  sumPastDays,
  type BulkLoadedService,
} from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { allEnded } from './all-ended.js';
import { ProgressBar } from './progress-bar.js';

const SERVICES: BulkLoadedService[] = ['requests', 'credits', 'admin-analytics'];
/** PostgreSQL builds a trigram index on one core. */
const INDEXES_AT_ONCE = 2;

/** The time during which the services go without most indexes and foreign keys. */
export class BulkLoad {
  private stepsDone = 0;
  private progress?: ProgressBar;

  private constructor(
    private readonly bus: Bus,
    private readonly steps: number,
  ) {}

  static async begin(bus: Bus): Promise<BulkLoad> {
    const begun = await Promise.all(SERVICES.map((name) => bus.call(beginBulkLoadOf(name), null)));
    return new BulkLoad(
      bus,
      begun.reduce((steps, { postponed }) => steps + postponed + 1, 0),
    );
  }

  /** The sources build their indexes while the read models fill, which leaves a core idle. */
  async end(readModelsFilled: Promise<void>): Promise<void> {
    const endSources = async () => {
      await this.endOf('credits', 1);
      await this.bus.call(sumPastDays, null);
      await this.endOf('requests', 1);
    };
    const endReadModels = async () => {
      await readModelsFilled;
      this.progress = new ProgressBar('Indexes', this.steps, this.stepsDone);
      await this.endOf('admin-analytics', INDEXES_AT_ONCE);
    };
    await allEnded([endSources(), endReadModels()]);
    this.progress?.moveTo(this.steps);
  }

  private async endOf(service: BulkLoadedService, atOnce: number): Promise<void> {
    const redoAll = async () => {
      while ((await this.bus.call(redoPostponedOf(service), null)).wasAnyLeft) this.countStep();
    };
    await allEnded(Array.from({ length: atOnce }, redoAll));
    await this.bus.call(endBulkLoadOf(service), null);
    this.countStep();
  }

  private countStep(): void {
    this.stepsDone++;
    this.progress?.moveTo(this.stepsDone);
  }
}
