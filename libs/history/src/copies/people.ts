import assert from 'node:assert';
import { foldText, HOUR_MS } from '@sanaga/domain';
import type { Person } from '../stories/person.js';
import { CUSTOMER_HOMES, type Home } from '../stories/places.js';
import { inTurn } from '../stories/play-stories.js';
import type { History } from './history.js';
import { FAMILY_NAMES, GIVEN_NAMES } from './names.js';
import type { Recording } from './recording.js';

const PEOPLE_PER_BATCH = 1_000;
/** The first customers, one from each home, are there from the start. */
const FOUNDERS = CUSTOMER_HOMES.length;

/** Someone who exists already, with what the stories say of them. */
export async function readGuest(history: History, id: string, home: Home) {
  const { rows } = await history.database.query<Omit<Person, 'home'> & { hasWallet: boolean }>(
    `SELECT id, email, first_name AS "firstName", coalesce(last_name, '') AS "lastName",
       coalesce(phone, $2) AS phone, agent_code AS "agentCode",
       EXISTS (SELECT FROM credits.payout_numbers WHERE agent_id = id) AS "hasWallet"
     FROM identity.accounts LEFT JOIN agents.agents USING (id) WHERE id = $1`,
    [id, `${home.phoneStart}0000`],
  );
  assert(rows[0], 'The demo accounts come before their history');
  return { ...rows[0], home };
}

/** The made-up people. Each is a copy of the story of how someone came to Sanaga. */
export class People {
  count = 0;
  private readonly customers: Person[] = [];

  constructor(private readonly history: History) {}

  async add(recording: Recording, joinedAtMs: number): Promise<Person> {
    const { history } = this;
    const { dice } = history;
    const standIn = recording.cast.agent ?? recording.cast.customer;
    assert(standIn);
    const { home } = standIn;
    const [firstName, lastName] = [dice.pick(GIVEN_NAMES), dice.pick(FAMILY_NAMES)];
    const person: Person = {
      id: dice.uuid(),
      firstName,
      lastName,
      email: foldText(`${firstName}.${lastName}.${++this.count}@${history.size.seed}.sanaga.test`),
      phone: home.phoneStart + (home.country === 'CM' ? dice.digits(4) : `01${dice.digits(2)}`),
      agentCode: standIn.agentCode && (await this.nextAgentCode()),
      home,
    };
    const placement = history.place(recording, joinedAtMs);
    history.batch.add(history.copy(placement, { customer: person, agent: person }));
    if (this.count % PEOPLE_PER_BATCH === 0) await history.insertBatch();
    return person;
  }

  async addBystanders(count: number): Promise<void> {
    const { recordings, dice, nowMs } = this.history;
    const kinds = [recordings.applicant, ...recordings.bystanders];
    for (let index = 0; index < count; index++) {
      const kind = inTurn(kinds, index);
      const joinedAtMs =
        kind === recordings.applicant
          ? nowMs - dice.between(3, 120) * HOUR_MS
          : this.history.instantAt(0.95 * dice.fraction());
      await this.add(kind, joinedAtMs);
    }
  }

  /** The square root makes sign-ups grow over time. */
  async addCustomers(count: number): Promise<void> {
    for (let index = 0; index < count; index++) {
      const joinedAtMs = this.history.instantAt(
        Math.sqrt(Math.max(0, index - FOUNDERS + 1) / count),
      );
      const recording = inTurn(this.history.recordings.customers, index);
      this.customers.push(await this.add(recording, joinedAtMs));
    }
  }

  /** Someone of that home who had joined by then, and more often a newcomer than not. */
  customerFrom(home: Home | undefined, atMs: number): Person | undefined {
    const { history, customers } = this;
    const [startMs, endMs] = [history.instantAt(0), history.nowMs];
    const newcomers = ((atMs - startMs) / (endMs - startMs)) ** 2 * customers.length;
    const latest = Math.min(newcomers, customers.length - FOUNDERS);
    const first = Math.floor(history.dice.fraction() ** 0.25 * latest);
    return customers.slice(first, first + FOUNDERS).find((each) => each.home === home);
  }

  private async nextAgentCode(): Promise<string | undefined> {
    const { rows } = await this.history.database.query<{ code: string }>(
      `SELECT 'AG-' || nextval('agents.agent_code_numbers') AS code`,
    );
    return rows[0]?.code;
  }
}
