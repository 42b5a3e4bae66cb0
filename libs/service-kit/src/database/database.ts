import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { log } from '../log.js';

/**
 * Asking for one in a signature says that the function must run inside a transaction. It has one
 * connection, so await each statement before you start the next.
 */
export type Transaction = EntityManager & {
  /** For hints only, since a crash can come between the commit and the callback. */
  afterCommit(callback: () => void): void;
};

@Injectable()
export class Database {
  constructor(private readonly dataSource: DataSource) {}

  /** For single statements. Never use it inside a transaction: it takes a second connection. */
  get manager(): EntityManager {
    return this.dataSource.manager;
  }

  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const callbacks: (() => void)[] = [];
    const afterCommit = (callback: () => void) => void callbacks.push(callback);
    const result = await this.dataSource.transaction((manager) =>
      work(Object.assign(manager, { afterCommit })),
    );
    for (const callback of callbacks) {
      try {
        callback();
      } catch (error) {
        log.warn({ err: error }, 'A callback failed after its commit');
      }
    }
    return result;
  }

  /** Every query of `read` sees the database as it was at one moment. */
  snapshot<Result>(read: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    return this.dataSource.transaction('REPEATABLE READ', read);
  }
}

/** Find options that lock the row until the transaction ends, without blocking foreign keys. */
export const FOR_UPDATE = { lock: { mode: 'for_no_key_update' } } as const;

/** The same for jobs, which leave to other replicas the rows that those hold. */
export const SKIP_LOCKED = {
  lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
} as const;
