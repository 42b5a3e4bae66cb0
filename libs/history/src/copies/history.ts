import { DAY_MS } from '@sanaga/domain';
import type pg from 'pg';
import type { Dice } from '../dice.js';
import type { Cast, Person } from '../stories/person.js';
import type { Recordings } from '../stories/play-stories.js';
import type { Table } from '../tables.js';
import { Batch } from './batch.js';
import { Copier, type Copy } from './copier.js';
import type { HistorySize } from './plan.js';
import { place, type Placement, type Recording } from './recording.js';

interface Parts {
  size: HistorySize;
  database: pg.Client;
  tables: Table[];
  recordings: Recordings;
  dice: Dice;
  adminId: string;
}

/** The history being written: its span of time, and the copies that wait to be inserted. */
export class History {
  readonly nowMs = Date.now();
  readonly batch = new Batch();
  readonly size: HistorySize;
  readonly database: pg.Client;
  readonly recordings: Recordings;
  readonly dice: Dice;
  private readonly copier: Copier;

  constructor(private readonly parts: Parts) {
    ({
      size: this.size,
      database: this.database,
      recordings: this.recordings,
      dice: this.dice,
    } = parts);
    this.copier = new Copier(this.dice, this.recordings.catalogueIds);
  }

  /** The instant that lies this far, from 0 to 1, into the history. */
  instantAt(fraction: number): number {
    return this.nowMs - (1 - fraction) * this.size.days * DAY_MS;
  }

  place(recording: Recording, startMs: number): Placement {
    return place(recording, startMs, this.nowMs);
  }

  copy(placement: Placement, cast: Cast, town?: string): Copy {
    const admin = { id: this.parts.adminId } as Person;
    return this.copier.copy(placement, { ...cast, admin }, town);
  }

  insertBatch(): Promise<void> {
    return this.batch.insert(this.database, this.parts.tables);
  }
}
