import type { ContractText } from '@sanaga/contracts';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';

/** A version is never edited: applicants have agreed to its words. */
@Entity('contracts')
@Index('contracts_current_idx', ['isCurrent'], { unique: true, where: 'is_current' })
export class Contract {
  @PrimaryColumn('text') version!: string;
  @Column('jsonb') texts!: ContractText[];
  @Column('boolean') isCurrent!: boolean;
}

export const currentContract = (manager: EntityManager): Promise<Contract> =>
  manager.findOneByOrFail(Contract, { isCurrent: true });
