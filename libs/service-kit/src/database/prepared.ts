import pg from 'pg';

const names = new Map<unknown, string>();

/**
 * Has each connection parse and plan a statement once. One plan then serves every value, so this
 * is for fixed texts that write a row or find it by its key, and never for a search or a queue.
 */
export function prepared(sql: string): string {
  if (!names.has(sql)) names.set(sql, `sanaga ${names.size}`);
  return sql;
}

/** TypeORM cannot name a statement, which is how `pg` is told to prepare it. */
export class PreparingClient extends pg.Client {
  override query(text: unknown, ...rest: unknown[]): never {
    // Statements that are issued together, as with `Promise.all`, leave in one packet.
    const { stream } = this.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const name = names.get(text);
    return super.query(...([name ? { name, text } : text, ...rest] as [string])) as never;
  }
}
