import type { Person } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';

/** Looks up, in one query, everyone whom a page names. */
export async function findPeople(
  manager: EntityManager,
  ids: (string | null)[],
): Promise<(id: string) => Person> {
  const people = await manager.query<Person[]>(
    `SELECT id, name, email, (SELECT agent_code FROM agents WHERE id = person.id) AS "agentCode"
     FROM unnest($1::uuid[]) AS person (id) LEFT JOIN users USING (id)`,
    [[...new Set(ids.filter(Boolean))]],
  );
  return (id) =>
    people.find((person) => person.id === id) ?? { id, name: null, email: null, agentCode: null };
}
