import type { ObjectLiteral } from 'typeorm';

export interface Condition {
  sql: string;
  parameters: ObjectLiteral;
}

export const ANY_ROW: Condition = { sql: 'true', parameters: {} };
export const NO_ROW: Condition = { sql: 'false', parameters: {} };

export const combine = (conditions: Condition[], operator: 'AND' | 'OR'): Condition => ({
  sql: `(${conditions.map(({ sql }) => sql).join(` ${operator} `) || String(operator === 'AND')})`,
  parameters: conditions.reduce<ObjectLiteral>((all, one) => ({ ...all, ...one.parameters }), {}),
});

/** An AND goes on past a null, such as a missing agent gives, but stops at a false. */
export const nullAsFalse = ({ sql, parameters }: Condition): Condition => ({
  sql: `coalesce(${sql}, false)`,
  parameters,
});
