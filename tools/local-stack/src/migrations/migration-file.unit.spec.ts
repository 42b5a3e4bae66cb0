import { migrationFile } from './migration-file.js';

const fileFor = (sql) =>
  migrationFile({
    name: 'AddPayoutNumbers',
    timestampMs: 1700000000000,
    sql,
    reservedWords: new Set(['user']),
  });

test('a migration is named after its change and time, with a column per line', () => {
  const { fileName, source } = fileFor(
    'CREATE TABLE "payout" ("id" uuid NOT NULL, "user" text, CONSTRAINT "PK_1" PRIMARY KEY ("id"));\n' +
      'CREATE INDEX "by_user" ON "payout" ("user");\n',
  );

  expect(fileName).toBe('1700000000000-add-payout-numbers.ts');
  expect(source).toBe(`import { sqlMigration } from '@sanaga/service-kit';

export const addPayoutNumbers = sqlMigration(
  'AddPayoutNumbers1700000000000',
  \`
    CREATE TABLE payout (
      id uuid NOT NULL,
      "user" text,
      CONSTRAINT "PK_1" PRIMARY KEY (id)
    );

    CREATE INDEX by_user ON payout ("user");
  \`,
);
`);
});

test('text in a literal reaches the database unchanged', () => {
  const { source } = fileFor('ALTER TABLE "a" ADD "b" text DEFAULT \'"c" \\d `${e}`\';');

  expect(source).toContain('ALTER TABLE a ADD b text DEFAULT \'"c" \\\\d \\`\\${e}\\`\';');
});
