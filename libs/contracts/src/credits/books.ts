import { defineCall, nothing, shape } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import type { Page } from '../protocol/page.js';

export class BooksProblem {
  @Field.Text() code!: string;
  @Field.Text({ description: 'The account, transfer or request at fault' }) subject!: string;
  @Field.Text({ max: 500 }) detail!: string;
}

export class BooksReport {
  @Field.Flag() balanced!: boolean;
  @Field.ListOf(BooksProblem, { description: 'At most 100' }) problems!: BooksProblem[];
}

export const MAX_BOOKS_PROBLEMS = 100;

/** Checks the ledger against itself, in one snapshot. */
export const auditLedger = defineCall({
  subject: 'credits.audit-ledger',
  access: 'internal',
  input: nothing,
  reply: shape<{ problems: BooksProblem[] }>(),
  timeoutMs: 60_000,
});

export interface FundedEscrow {
  requestId: string;
  balanceCents: number;
  fundedAt: string;
}

/** Escrows whose ledger account holds money, by request id, a thousand at a time. */
export const listFundedEscrows = defineCall({
  subject: 'credits.list-funded-escrows',
  access: 'internal',
  input: shape<{ cursor: string | null }>(),
  reply: shape<Page<FundedEscrow>>(),
});

/** `requests` answers, because it may call `credits` and not the other way round. */
export const checkBooks = defineCall({
  subject: 'requests.check-books',
  access: 'admin',
  input: nothing,
  reply: BooksReport,
  timeoutMs: 120_000,
});
