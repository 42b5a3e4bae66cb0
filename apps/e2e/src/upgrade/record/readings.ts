import type { RequestDetails } from '@sanaga/contracts';
import { answerTo } from '../answers.js';
import type { Person, Reading } from '../fixture.js';
import type { Market } from './market.js';

const OF_ADMINS = [
  ...['overview', 'concerns', 'users', 'requests', 'disputes', 'payments', 'deposits', 'refunds'],
  ...['payouts', 'chargebacks', 'credit-transactions', 'audit-log', 'agent-applications'],
  ...['7d', '30d', '90d', '1y'].map((period) => `analytics?period=${period}`),
  ...['requests?search=bruno', 'requests?status=active', 'users?search=awa', 'parked-events'],
  ...['books/check', 'books/entries', 'books/trial-balance'],
  ...['books/creditors?group=customers', 'books/creditors?group=agents'],
  ...['settings/requests', 'settings/shipping', 'settings/deposits'],
].map((path) => `/admin/${path}`);

const OF_CUSTOMERS = ['/requests', '/me/request-counts', '/request-drafts', '/me/profile'];

const OF_AGENTS = [
  ...['credits', 'credit-transactions', 'deposits', 'earnings', 'earnings/summary', 'payouts'],
  ...['assignments', 'available-requests', 'workload'],
].map((path) => `/agent/${path}`);

const PATHS: Record<Person, string[]> = {
  admin: OF_ADMINS,
  awa: OF_CUSTOMERS,
  bruno: OF_CUSTOMERS,
  carine: OF_AGENTS,
  didier: OF_AGENTS,
  applicant: ['/me/agent'],
};

/** The id of every file that an answer mentions. */
function fileIdsIn(answer: unknown): string[] {
  if (typeof answer !== 'object' || answer === null) return [];
  if ('fileName' in answer && 'id' in answer) return [String(answer.id)];
  return Object.values(answer).flatMap(fileIdsIn);
}

export async function takeReadings({ people, sales }: Market, draftId: string): Promise<Reading[]> {
  const readings: Reading[] = [];
  async function read(person: Person, path: string): Promise<unknown> {
    const answer = await answerTo(people[person], path);
    readings.push({ person, path, answer });
    return answer;
  }
  async function readWithFiles(person: Person, path: string): Promise<void> {
    for (const id of fileIdsIn(await read(person, path))) {
      await read(person, `/request-files/${id}/url`);
    }
  }

  for (const [person, paths] of Object.entries(PATHS)) {
    for (const path of paths) await read(person as Person, path);
  }
  await readWithFiles('awa', `/request-drafts/${draftId}`);
  for (const { id, customer, agent } of Object.values(sales)) {
    const path = `/requests/${id}`;
    for (const part of ['', '/messages', '/payments', '/refunds']) {
      await readWithFiles(customer, path + part);
    }
    const { status } = (await read('admin', path)) as RequestDetails;
    if (!['pending', 'cancelled', 'rejected'].includes(status)) await read(agent, path);
  }
  return readings;
}
