import { randomUUID } from 'node:crypto';
import {
  Device,
  newSignUp,
  signedInDevice,
  TEST_PASSWORD,
  uniqueEmail,
  withDatabase,
} from '@sanaga/testing';
import type { QueryRunner } from 'typeorm';
import { NormalizeEmails } from '../migrations/1798627753441-normalize-emails.js';

const signUp = (email: string, password = TEST_PASSWORD) =>
  new Device().outcome('POST /auth/sign-up', {
    email,
    password,
    acceptTerms: true,
    acceptPrivacy: true,
  });

test('every spelling of an address is the same account', async () => {
  const name = randomUUID();
  await signUp(`${name}@b\u00fccher.example`);

  for (const email of [
    `${name}@bu\u0308cher.example`,
    `\u200e${name}\ufe0d@xn--bcher-kva.example`,
  ]) {
    expect(await signUp(email)).toBe('account_exists');
    const profile = await (await signedInDevice(email)).get('/me/profile');
    expect(profile.email).toBe(`${name}@xn--bcher-kva.example`);
  }
});

test('stored addresses get the one spelling, and no two accounts are merged', async () => {
  const stored = await withDatabase('identity', async (client) => {
    await client.query('BEGIN');
    // The migration works on tables of its own, which hide the real ones until the rollback.
    await client.query(`
      SET LOCAL search_path = pg_temp;
      CREATE TABLE accounts (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(), email text UNIQUE,
        email_verified_at timestamptz, created_at serial);
      INSERT INTO accounts (email, email_verified_at) VALUES
        ('a@bu\u0308cher.example', NULL), ('a@b\u00fccher.example', now()),
        ('b\u200b@example.com', NULL), ('\u00e9@example.com', NULL);
      CREATE TABLE links AS SELECT id AS user_id, email FROM accounts`);
    const query = async (text: string, values) => (await client.query(text, values)).rows;
    await new NormalizeEmails().up({ query } as unknown as QueryRunner);
    const { rows } = await client.query(`
      SELECT email, id IN (SELECT user_id FROM email_twins) AS is_twin
      FROM accounts JOIN links USING (email) ORDER BY created_at`);
    await client.query('ROLLBACK');
    return rows;
  });

  expect(stored).toEqual([
    { email: 'a@bu\u0308cher.example', is_twin: true },
    { email: 'a@xn--bcher-kva.example', is_twin: false },
    { email: 'b@example.com', is_twin: false },
    { email: '\u00e9@example.com', is_twin: false },
  ]);
});

test('two accounts stored under spellings of one address both sign in', async () => {
  const [email, other, password] = [await newSignUp(), uniqueEmail(), randomUUID()];
  await signUp(other, password);
  await withDatabase('identity', (client) =>
    client.query(
      `WITH twin AS (UPDATE accounts SET email = $1 WHERE email = $2 RETURNING id)
       INSERT INTO email_twins SELECT id FROM twin`,
      [`\u200b${email}`, other],
    ),
  );

  const [holder, twin] = [await signedInDevice(email), await signedInDevice(email, password)];

  expect((await holder.get('/me/profile')).email).toBe(email);
  expect((await twin.get('/me/profile')).email).toBe(`\u200b${email}`);
});
