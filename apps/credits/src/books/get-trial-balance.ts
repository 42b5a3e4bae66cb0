import { Controller } from '@nestjs/common';
import {
  ACCOUNT_KINDS,
  getTrialBalance,
  wholeList,
  type AccountMovement,
  type BooksPeriod,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { readSummedTo, totalsOfEntries } from './day-totals.js';
import { requireOrdered } from './period.js';

const sumOf = (cents: string, days: string): string =>
  `coalesce(sum(${cents}) FILTER (WHERE ${days}), 0)::bigint`;

@Controller()
export class GetTrialBalance {
  constructor(private readonly database: Database) {}

  /** Reads the days' totals, and only those entries that are not in them yet. */
  @Handles(getTrialBalance)
  get(period: BooksPeriod): Promise<Page<AccountMovement>> {
    requireOrdered(period);
    const { from = '-infinity', to = 'infinity' } = period;
    return this.database.snapshot(async (manager) => {
      const movements = await manager.query<AccountMovement[]>(
        `SELECT account,
                ${sumOf('credit_cents - debit_cents', 'day < $2')} AS "openingCents",
                ${sumOf('debit_cents', 'day BETWEEN $2 AND $3')} AS "debitCents",
                ${sumOf('credit_cents', 'day BETWEEN $2 AND $3')} AS "creditCents",
                ${sumOf('credit_cents - debit_cents', 'day <= $3')} AS "closingCents"
         FROM unnest($4::text[]) WITH ORDINALITY AS listed (account, place)
         LEFT JOIN (
           SELECT day, account_kind, debit_cents, credit_cents, last_position FROM ledger_day_totals
           UNION ALL ${totalsOfEntries('position > $1')}) days ON account_kind = account
         GROUP BY account, place ORDER BY place`,
        [await readSummedTo(manager), from, to, ACCOUNT_KINDS],
      );
      return wholeList(movements);
    });
  }
}
