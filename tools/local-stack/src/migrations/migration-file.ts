import { formatDialect, postgresql } from 'sql-formatter';

export interface MigrationDraft {
  /** In PascalCase. */
  name: string;
  timestampMs: number;
  sql: string;
  /** Words that PostgreSQL accepts as names only in quotes. */
  reservedWords: ReadonlySet<string>;
}

const LITERAL_OR_QUOTED_NAME = /'[^']*'|"((?:[^"]|"")*)"/g;
const PLAIN_NAME = /^[a-z_][a-z0-9_]*$/;
const SPECIAL_IN_TEMPLATE = /[`\\]|\$(?=\{)/g;
const FITS_ON_A_LINE = 96;

export function migrationFile(draft: MigrationDraft): { fileName: string; source: string } {
  const { name, timestampMs } = draft;
  const kebabName = name.replace(/(?<=[a-z0-9])[A-Z]/g, '-$&').toLowerCase();
  const camelName = name.charAt(0).toLowerCase() + name.slice(1);
  const statements = draft.sql.trim().split(/(?<=;)\n/);
  const sql = statements.map((statement) => layOut(statement, draft.reservedWords)).join('\n\n');
  const indented = sql.replace(/^(?=.)/gm, '    ').replace(SPECIAL_IN_TEMPLATE, '\\$&');
  return {
    fileName: `${timestampMs}-${kebabName}.ts`,
    source: `import { sqlMigration } from '@sanaga/service-kit';

export const ${camelName} = sqlMigration(
  '${name}${timestampMs}',
  \`
${indented}
  \`,
);
`,
  };
}

function layOut(statement: string, reservedWords: ReadonlySet<string>): string {
  const unquote = (sql: string): string =>
    sql.replace(LITERAL_OR_QUOTED_NAME, (match, name?: string) =>
      name && PLAIN_NAME.test(name) && !reservedWords.has(name) ? name : match,
    );
  const line = unquote(statement);
  if (line.length <= FITS_ON_A_LINE && !line.startsWith('CREATE TABLE')) return line;
  // Formatted while still quoted, or a column named like a keyword would start a clause.
  return unquote(formatDialect(statement, { dialect: postgresql }));
}
