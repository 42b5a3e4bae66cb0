import type { FindingKind } from '@sanaga/contracts';
import { endOfBusinessDate, MOBILE_PROVIDERS, startOfBusinessDate } from '@sanaga/domain';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { Remittance } from '../remittances/remittance.entity.js';
import type { StatementRecord } from './statement.entity.js';

/** In a file without signs, money that we sent someone looks like money that they sent us. */
const isOutgoingIn = (table: string): string =>
  `EXISTS (SELECT FROM ${table} WHERE upper(replace(outgoing_reference, ' ', '')) = line.reference)`;

/** A file does not name its provider, so one imported under both would pay such a pair twice. */
const IS_REPORTED_TWICE = `EXISTS (
  SELECT FROM remittances twin
  WHERE twin.mobile_provider IN ('${MOBILE_PROVIDERS.join("', '")}') AND twin.id <> report.id
    AND twin.canonical_reference = line.reference AND twin.status <> 'rejected'
    AND twin.phone_number = line.sender)`;

/** The lines of statement `$1`, of provider `$2`, each with its finding for admin `$3`. */
export const MATCHED_LINES = `(
  SELECT line.*, report.id AS transfer_id, report.purpose, CASE
    WHEN line.is_repeated THEN 'repeated'
    WHEN report.id IS NULL THEN 'not_reported'
    WHEN report.received_cents = line.amount_cents THEN 'settled'
    WHEN report.status = 'approved' THEN 'approved_for_other_amount'
    WHEN report.amount_cents <> line.amount_cents THEN 'amount_differs'
    WHEN (report.phone_number = line.sender) IS NOT TRUE THEN 'sender_differs'
    WHEN ${isOutgoingIn('payouts')} OR ${isOutgoingIn('refunds')} THEN 'sent_by_us'
    WHEN ${IS_REPORTED_TWICE} THEN 'repeated'
    WHEN report.sender_id = $3 THEN 'own'
    ELSE 'exact' END AS kind
  FROM statement_lines line
  LEFT JOIN remittances report ON report.mobile_provider = $2
    AND report.canonical_reference = line.reference AND report.status <> 'rejected'
  WHERE line.statement_id = $1) matched`;

export interface MatchedLine {
  row: number;
  reference: string;
  at: Date;
  sender: string | null;
  amountCents: number;
  transferId: string | null;
}

export const findLines = (
  manager: EntityManager,
  { id, mobileProvider }: StatementRecord,
  adminId: string,
  { kind, afterRow = 0, limit }: { kind: FindingKind; afterRow?: number; limit: number },
): Promise<MatchedLine[]> =>
  manager.query(
    `SELECT row_number AS "row", reference, received_at AS "at", sender,
            amount_cents AS "amountCents", transfer_id AS "transferId"
     FROM ${MATCHED_LINES} WHERE kind = $4 AND row_number > $5 ORDER BY row_number LIMIT $6`,
    [id, mobileProvider, adminId, kind, afterRow, limit],
  );

export const STATUS_OF_MISSING: Partial<Record<FindingKind, Remittance['status']>> = {
  approved_but_missing: 'approved',
  pending_but_missing: 'pending',
};

/** A transfer reported on the period's first day may be on the statement before, so any counts. */
export const missingTransfers = (
  manager: EntityManager,
  { mobileProvider, firstDay, lastDay }: StatementRecord,
  status: Remittance['status'],
): SelectQueryBuilder<Remittance> =>
  manager
    .createQueryBuilder(Remittance, 'report')
    .where({ mobileProvider, status })
    .andWhere(`report.method = 'transfer'`)
    .andWhere('report.createdAt >= :start AND report.createdAt < :end', {
      start: startOfBusinessDate(firstDay),
      end: endOfBusinessDate(lastDay),
    })
    .andWhere(
      `NOT EXISTS (
         SELECT FROM statement_lines JOIN statements ON statements.id = statement_id
         WHERE reference = report.canonical_reference
           AND statements.mobile_provider = report.mobile_provider)`,
    );
