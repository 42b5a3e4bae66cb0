import { sqlMigration } from '@sanaga/service-kit';

export const addBooksCheck = sqlMigration(
  'AddBooksCheck1798209200000',
  `
  CREATE TABLE books_check (
    only_row boolean PRIMARY KEY,
    checked_at timestamptz(3),
    problems jsonb NOT NULL,
    alerted_at timestamptz(3),
    next_check_at timestamptz(3) NOT NULL,
    CONSTRAINT books_check_only_row_check CHECK (only_row)
  );
  INSERT INTO books_check (only_row, problems, next_check_at)
    VALUES (true, '[]', now() + interval '1 hour');
  `,
);
