import type { LinkPurpose } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity.js';

/** A mailed link. Holding its token proves that one can read the mail sent to `email`. */
@Entity('links')
export class Link {
  @PrimaryColumn('text') tokenHash!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text') purpose!: LinkPurpose;
  @Column('text') email!: string;
  @InstantColumn() @Index() expiresAt!: Date;
}
