import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';

/** Figures and ids only: the log is never erased. */
export type AuditFacts = Record<string, string | number | boolean | null>;

/** For the audit log. Any service records it, in the transaction of the action itself. */
export const adminActed = defineEvent({
  type: 'audit.admin-acted',
  data: shape<{
    /** `<noun>.<past participle>`, such as `deposit.approved`. The event's entity is the noun. */
    action: string;
    facts?: AuditFacts;
  }>(),
});
