import { normalizeEmail } from '@sanaga/domain';
import { Entity, ForeignKey, PrimaryColumn, type EntityManager } from 'typeorm';
import { Account } from './account.entity.js';

/**
 * An account that was opened under a second spelling of another account's address, when that was
 * still possible. It keeps its spelling, and its password tells it from the other.
 */
@Entity('email_twins')
export class EmailTwin {
  @PrimaryColumn('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) userId!: string;
}

export async function twinsOf(manager: EntityManager, email: string): Promise<Account[]> {
  const twins = await manager
    .createQueryBuilder(Account, 'account')
    .innerJoin(EmailTwin, 'twin', 'twin.userId = account.id')
    .getMany();
  return twins.filter((twin) => normalizeEmail(twin.email) === email);
}
