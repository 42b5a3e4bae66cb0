import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity.js';

/** One signed-in device. Ending a sign-in deletes it, with its refresh tokens. */
@Entity('sign_ins')
export class SignIn {
  @PrimaryColumn('uuid') id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  userId!: string;

  /** `pending` has passed the first step and owes a second factor. It gets no access token. */
  @Column('text') assurance!: 'pending' | 'aal1' | 'aal2';
  @Column('text', { nullable: true }) device!: string | null;
  @Column('text') ipAddress!: string;
  @InstantColumn() lastActiveAt!: Date;
  @InstantColumn() @Index() expiresAt!: Date;
  @InstantColumn() createdAt!: Date;
}
