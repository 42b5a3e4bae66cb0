import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { TestUser, type Answer, type Untyped } from '@sanaga/testing';
import type { CallLog } from './call-log.js';

const RETRY_PAUSE_MS = 500;
const MAX_ATTEMPTS = 300;

/** The refusals that say "try again": an earlier attempt is still running, or was undone. */
const PASSING_CODES = ['idempotency_key_in_use', 'claim_voided'];

const isFinal = ({ status, body }: Answer<unknown>): boolean =>
  status < 500 && !PASSING_CODES.includes((body as { code?: string }).code ?? '');

/** Repeats an action under one `Idempotency-Key` until it is answered, as the web app's user does. */
export class PatientUser extends TestUser {
  constructor(
    user: TestUser,
    private readonly log: CallLog,
  ) {
    super(user.id, user.email, user.accessToken ?? '');
  }

  override async send<Body = Untyped>(route: string, body?: unknown): Promise<Answer<Body>> {
    const headers = { 'idempotency-key': randomUUID() };
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const answer = await this.log.record(route, () => super.send<Body>(route, body, headers));
      if (answer && isFinal(answer)) return answer;
      await delay(RETRY_PAUSE_MS);
    }
    throw new Error(`${route} was never answered`);
  }
}
