import type { StatementProblem } from '@sanaga/contracts';
import type { StatementProblemCode } from '@sanaga/domain';

/** Stops the reading: one row that is misread could approve money that never came. */
export class Unreadable extends Error {
  readonly problem: StatementProblem;

  constructor(code: StatementProblemCode, place: Partial<Omit<StatementProblem, 'code'>> = {}) {
    super(code);
    this.problem = { code, row: null, column: null, value: null, ...place };
  }
}
