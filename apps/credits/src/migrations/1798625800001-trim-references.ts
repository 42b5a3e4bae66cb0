import { sqlMigration } from '@sanaga/service-kit';

/** A stored reference is upper-case ASCII. One that is nothing but punctuation stays as it is. */
const trimmed = (column: string): string =>
  `coalesce(substring(${column} FROM '[A-Z0-9](?:.*[A-Z0-9])?'), ${column})`;

/**
 * Takes the punctuation off the ends of the references that are compared. What people typed stays.
 * Where two then collide, the approved or else the older one keeps the reference. The other gets
 * its id appended, and is put before the admins.
 */
export const trimReferences = sqlMigration(
  'TrimReferences1798625800001',
  `
  WITH ranked AS (
    SELECT id, trimmed, first_value(id) OVER (
      PARTITION BY mobile_provider, trimmed ORDER BY status = 'approved' DESC, created_at, id
    ) AS keeper_id
    FROM remittances, LATERAL (SELECT ${trimmed('canonical_reference')} AS trimmed) reference
    WHERE status <> 'rejected' AND mobile_provider IS NOT NULL
  ), set_aside AS (
    UPDATE remittances SET canonical_reference = trimmed || '#' || upper(ranked.id::text)
    FROM ranked WHERE ranked.id = remittances.id AND ranked.id <> keeper_id
    RETURNING ranked.id, keeper_id
  )
  INSERT INTO discrepancies (id, remittance_id, kind, other_remittance_id, created_at)
  SELECT gen_random_uuid(), id, 'duplicate_reference', keeper_id, now() FROM set_aside;

  UPDATE remittances SET canonical_reference = ${trimmed('canonical_reference')}
  WHERE canonical_reference <> ${trimmed('canonical_reference')};

  UPDATE statement_lines SET is_repeated = true
  WHERE NOT is_repeated AND (statement_id, ${trimmed('reference')}) IN (
    SELECT statement_id, ${trimmed('reference')} FROM statement_lines
    GROUP BY 1, 2 HAVING count(DISTINCT reference) > 1
  );
  UPDATE statement_lines SET reference = ${trimmed('reference')}
  WHERE reference <> ${trimmed('reference')};
  `,
);
