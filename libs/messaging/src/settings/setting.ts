import type { adminActed, EventOf, LiveChange } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';

export type AuditFacts = NonNullable<EventOf<typeof adminActed>['data']['facts']>;

/** Stored data that an admin reads and saves as a whole. */
export interface Setting<Value extends object, Input = Value> {
  /** Its noun in the audit log. */
  name: string;
  /** Where several share that name. */
  id?: string;
  /** The screens, other than its editor, that a change makes stale. */
  shownIn: LiveChange[];
  /** In a fixed order, because the revision is a digest of it. */
  read: (manager: EntityManager) => Promise<Value>;
  /** Refuses what is not valid. */
  write: (tx: Transaction, input: Input) => Promise<unknown>;
  /** What the audit log may keep for good. */
  factsOf: (value: Value) => AuditFacts;
}

/** Each fact that differs, and beside it what it was. */
export function changedFacts(before: AuditFacts, after: AuditFacts): AuditFacts {
  const changes: AuditFacts = {};
  for (const name of Object.keys({ ...before, ...after })) {
    if (before[name] === after[name]) continue;
    changes[name] = after[name] ?? null;
    changes[`previous.${name}`] = before[name] ?? null;
  }
  return changes;
}
