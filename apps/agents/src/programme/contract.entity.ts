import type { ContractText } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';

/** A version is never edited: applicants have agreed to its words. */
@Entity('contracts')
@Index('contracts_current_idx', ['isCurrent'], { unique: true, where: 'is_current' })
export class Contract {
  @PrimaryColumn('text') version!: string;
  @Column('uuid', { unique: true }) id!: string;
  @Column('jsonb') texts!: ContractText[];
  @Column('boolean') isCurrent!: boolean;
  @InstantColumn() createdAt!: Date;
}

export const currentContract = (manager: EntityManager): Promise<Contract> =>
  manager.findOneByOrFail(Contract, { isCurrent: true });
