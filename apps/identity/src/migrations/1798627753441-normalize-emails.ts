import { normalizeEmail } from '@sanaga/domain';
import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Only an address with a character outside ASCII can have been stored in another spelling. */
const NOT_ASCII = `email ~ '[^ -~]'`;

export class NormalizeEmails implements MigrationInterface {
  readonly name = 'NormalizeEmails1798627753441';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE email_twins (
        user_id uuid NOT NULL,
        CONSTRAINT email_twins_pkey PRIMARY KEY (user_id),
        CONSTRAINT email_twins_user_id_fkey FOREIGN KEY (user_id) REFERENCES accounts (id)
          ON DELETE CASCADE
      )`);
    const accounts = (await runner.query(
      `SELECT id, email FROM accounts WHERE ${NOT_ASCII}
       ORDER BY email_verified_at NULLS LAST, created_at`,
    )) as { id: string; email: string }[];
    for (const { id, email } of accounts) {
      const normal = normalizeEmail(email);
      const holders = (await runner.query('SELECT id FROM accounts WHERE email = $1 AND id <> $2', [
        normal,
        id,
      ])) as unknown[];
      if (holders.length > 0) {
        await runner.query('INSERT INTO email_twins VALUES ($1)', [id]);
      } else {
        await runner.query('UPDATE accounts SET email = $1 WHERE id = $2', [normal, id]);
      }
    }

    const links = (await runner.query(`SELECT DISTINCT email FROM links WHERE ${NOT_ASCII}`)) as {
      email: string;
    }[];
    for (const { email } of links) {
      // A twin's links go on naming the spelling that it keeps.
      await runner.query(
        `UPDATE links SET email = $1 WHERE email = $2
         AND NOT EXISTS (SELECT FROM accounts WHERE id = links.user_id AND email = $2)`,
        [normalizeEmail(email), email],
      );
    }
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward: write one that undoes this'));
  }
}
