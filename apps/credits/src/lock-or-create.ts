import type { Type } from '@nestjs/common';
import { FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import type { FindOptionsWhere, ObjectLiteral, QueryDeepPartialEntity } from 'typeorm';

/** A missing row cannot be locked, so whoever comes first creates it and the others wait. */
export async function lockOrCreate<Row extends ObjectLiteral>(
  tx: Transaction,
  entity: Type<Row>,
  where: FindOptionsWhere<Row>,
  blank: QueryDeepPartialEntity<Row>,
): Promise<Row> {
  await tx.createQueryBuilder().insert().into(entity).values(blank).orIgnore().execute();
  return tx.findOneOrFail(entity, { where, ...FOR_UPDATE });
}
