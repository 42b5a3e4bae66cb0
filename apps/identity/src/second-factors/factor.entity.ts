import { FACTOR_TYPES, type FactorType } from '@sanaga/contracts';
import { CheckOneOf, InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity.js';

@Entity('second_factors')
@CheckOneOf('second_factors_type_check', 'factor_type', FACTOR_TYPES)
export class Factor {
  @PrimaryColumn('uuid') id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text') factorType!: FactorType;
  @Column('text', { nullable: true }) friendlyName!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  /** An authenticator's key, or the code that was last texted to a phone. */
  @Column('text', { nullable: true }) sealedSecret!: string | null;
  @InstantColumn({ nullable: true }) codeExpiresAt!: Date | null;
  /** The 30-second step of the last authenticator code accepted, so that none works twice. */
  @Column('integer', { default: 0 }) lastUsedStep!: number;
  /** A factor counts only once its owner has typed one of its codes. */
  @InstantColumn({ nullable: true }) confirmedAt!: Date | null;
  @InstantColumn() createdAt!: Date;
}
