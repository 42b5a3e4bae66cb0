import { DEFAULT_PAGE_SIZE, type Page, type PageQuery } from '@sanaga/contracts';
import { afterCursor, toPage } from '@sanaga/service-kit';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { combine, type Condition } from './condition.js';
import { sizeOf } from './sample.js';
import type { Rows } from './search.js';

/** Where a row stands in its list. */
export interface Position {
  id: string;
  createdAt: Date;
}

const NEWEST_FIRST = 'ORDER BY created_at DESC, id DESC';
/** Rows can leave a list during a walk, so only one this much shorter is known to have ended. */
const MARGIN_ROWS = 200;

/** The two ways to a page of matches. A subquery's LIMIT or OFFSET holds the planner to each. */
export class Pager {
  readonly rows: Rows;
  private readonly list: Condition;
  private readonly limit: number;

  constructor(
    private readonly manager: EntityManager,
    list: SelectQueryBuilder<Position>,
    { limit = DEFAULT_PAGE_SIZE, cursor }: PageQuery,
  ) {
    const { alias } = list;
    const rest = afterCursor(list.clone(), cursor).select(`${alias}.*`);
    this.rows = { alias, table: list.expressionMap.findAliasByName(alias).metadata.tableName };
    this.list = { sql: `(${rest.getQuery()}) ${alias}`, parameters: rest.getParameters() };
    this.limit = limit;
  }

  /** Tries the next `count` rows in the list's order. Undefined unless they fill the page or end the list. */
  async walk(count: number, isMatch: Condition): Promise<Page<Position> | undefined> {
    const { inOrder } = this;
    const page = await this.readAmong(`${inOrder} LIMIT ${count}`, isMatch);
    if (page.nextCursor) return page;
    const beyond = this.selectFrom(`${inOrder} OFFSET ${count - MARGIN_ROWS} LIMIT 1`).select('id');
    return (await beyond.getRawOne()) ? undefined : page;
  }

  /** Has indexes find all the rows of `lead`, and tries those in the list's order. */
  follow(lead: Condition, isMatch: Condition): Promise<Page<Position>> {
    const found = `SELECT * FROM ${this.list.sql} WHERE ${lead.sql} OFFSET 0`;
    const parameters = { ...lead.parameters, ...isMatch.parameters };
    const inOrder = `SELECT * FROM (${found}) found ${NEWEST_FIRST} OFFSET 0`;
    return this.readAmong(inOrder, { sql: isMatch.sql, parameters });
  }

  /** The same within the time that `count` rows span on average. Undefined unless they fill the page. */
  async followRecent(
    count: number,
    lead: Condition,
    isMatch: Condition,
  ): Promise<Page<Position> | undefined> {
    const { table } = this.rows;
    const span = `(SELECT max(created_at) - min(created_at) FROM ${table}) * ${count} / ${sizeOf(table)}`;
    const since = `SELECT created_at - ${span} FROM (${this.inOrder} LIMIT 1) newest`;
    const isRecent = { sql: `created_at >= (${since})`, parameters: {} };
    const page = await this.follow(combine([lead, isRecent], 'AND'), isMatch);
    return page.nextCursor ? page : undefined;
  }

  private get inOrder(): string {
    return `SELECT * FROM ${this.list.sql} ${NEWEST_FIRST}`;
  }

  private async readAmong(candidates: string, { sql, parameters }: Condition) {
    const matches = await this.selectFrom(candidates)
      .select(['id', 'created_at AS "createdAt"'])
      .where(sql, parameters)
      .orderBy({ created_at: 'DESC', id: 'DESC' })
      .limit(this.limit + 1)
      .getRawMany<Position>();
    return toPage(matches, this.limit, (position) => position);
  }

  private selectFrom(sql: string) {
    const query = this.manager.createQueryBuilder().from(`(${sql})`, this.rows.alias);
    return query.setParameters(this.list.parameters);
  }
}
