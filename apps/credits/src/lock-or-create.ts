import type { Type } from '@nestjs/common';
import { FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import type { FindOptionsWhere, QueryDeepPartialEntity } from 'typeorm';

/** A missing row cannot be locked, so whoever comes first creates it and the others wait. */
export async function lockOrCreate<Row extends object>(
  tx: Transaction,
  entity: Type<Row>,
  where: FindOptionsWhere<NoInfer<Row>>,
  blank: QueryDeepPartialEntity<NoInfer<Row>>,
): Promise<Row> {
  await tx
    .createQueryBuilder()
    .insert()
    .into(entity)
    .values(blank)
    .orIgnore()
    .updateEntity(false)
    .execute();
  return tx.findOneOrFail(entity, { where, ...FOR_UPDATE });
}
