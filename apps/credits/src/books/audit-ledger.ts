import { Controller } from '@nestjs/common';
import {
  auditLedger,
  MAX_BOOKS_PROBLEMS,
  type BooksProblem,
  type ReplyOf,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { LEDGER_CHECKS, type LedgerCheck } from './ledger-checks.js';

async function findProblems(
  manager: EntityManager,
  { code, measure, sql }: LedgerCheck,
  limit: number,
): Promise<BooksProblem[]> {
  const rows = await manager.query<Record<'subject' | 'actual' | 'expected', string>[]>(
    `SELECT subject::text, coalesce(actual, 0)::text AS actual, coalesce(expected, 0)::text AS expected
     FROM (${sql}) compared WHERE coalesce(actual, 0) <> coalesce(expected, 0) LIMIT $1`,
    [limit],
  );
  return rows.map(({ subject, actual, expected }) => ({
    code,
    subject,
    detail: `${measure} is ${actual} cents, and should be ${expected}`,
    actualCents: Number(actual),
    expectedCents: Number(expected),
  }));
}

@Controller()
export class AuditLedger {
  constructor(private readonly database: Database) {}

  @Handles(auditLedger)
  audit(): Promise<ReplyOf<typeof auditLedger>> {
    return this.database.snapshot(async (manager) => {
      const problems: BooksProblem[] = [];
      for (const check of LEDGER_CHECKS) {
        problems.push(
          ...(await findProblems(manager, check, MAX_BOOKS_PROBLEMS - problems.length)),
        );
      }
      return { problems };
    });
  }
}
