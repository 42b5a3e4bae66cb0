import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { SignIn } from './sign-in.entity.js';

@Entity('refresh_tokens')
export class RefreshToken {
  @PrimaryColumn('text') tokenHash!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => SignIn, { onDelete: 'CASCADE' })
  signInId!: string;

  /** The token that was exchanged for this one. */
  @Column('text', { nullable: true }) parentHash!: string | null;
  /** When the browser showed that it holds a later token. */
  @InstantColumn({ nullable: true }) retiredAt!: Date | null;
  @InstantColumn() createdAt!: Date;
}
