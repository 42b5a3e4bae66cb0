import type { LoadAccounts, Session } from '@sanaga/contracts';
import { fail } from 'k6';
import { SharedArray } from 'k6/data';
import { Client } from './api.ts';

const read = (): LoadAccounts =>
  JSON.parse(open(__ENV.ACCOUNTS ?? fail('ACCOUNTS must name the accounts file'))) as LoadAccounts;

// Every virtual user runs this module, and a shared array is held once for all of them.
const shared = (name: keyof LoadAccounts): readonly string[] =>
  new SharedArray(name, () => [read()[name]].flat());

export const [CUSTOMERS, AGENTS, TOWNS] = [shared('customers'), shared('agents'), shared('towns')];

/** Counts round, so that any number picks one. */
export const nth = <Item>(items: readonly Item[], index: number): Item =>
  items[index % items.length] ?? fail('A list in the accounts file is empty');

export const ADMIN = nth(shared('admin'), 0);
const PASSWORD = nth(shared('password'), 0);

/** Of those who stay signed in all day: the agents and the admin. By email. */
export type Tokens = Record<string, { accessToken: string; issuedAtMs: number; lifeMs: number }>;

export function signIn(email: string): Tokens[string] {
  const body = { email, password: PASSWORD };
  const { accessToken, expiresIn } = new Client().call<Session>('POST /auth/sign-in', { body });
  return { accessToken, issuedAtMs: Date.now(), lifeMs: expiresIn * 1_000 };
}

export const signedIn = (email: string): Client => new Client(signIn(email).accessToken);

/** Each virtual user has its own copy of the tokens, and they must not all renew at once. */
const RENEW_AT_SHARE = 0.5 + Math.random() * 0.3;

export function stillSignedIn(tokens: Tokens, email: string): Client {
  const held = tokens[email];
  const isFresh = held && Date.now() < held.issuedAtMs + held.lifeMs * RENEW_AT_SHARE;
  return new Client((tokens[email] = isFresh ? held : signIn(email)).accessToken);
}
