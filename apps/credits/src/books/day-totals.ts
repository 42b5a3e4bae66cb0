import { BUSINESS_TIME_ZONE } from '@sanaga/domain';
import type { EntityManager } from 'typeorm';

export const SUMMED_TO = '(SELECT coalesce(max(last_position), 0) FROM ledger_day_totals)';

export async function readSummedTo(manager: EntityManager): Promise<number> {
  const [{ position }] = await manager.query<[{ position: number }]>(
    `SELECT ${SUMMED_TO} AS position`,
  );
  return position;
}

/** Rows like those of `ledger_day_totals`, for the entries that `condition` picks. */
export const totalsOfEntries = (condition: string): string => `
  SELECT (created_at AT TIME ZONE '${BUSINESS_TIME_ZONE}')::date AS day, account_kind,
         sum(greatest(-amount_cents, 0)) AS debit_cents,
         sum(greatest(amount_cents, 0)) AS credit_cents, max(position) AS last_position
  FROM ledger_entries JOIN ledger_transfers ON id = transfer_id
  WHERE ${condition} GROUP BY 1, 2`;
