import type { ApplicationDraft } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('drafts')
export class Draft {
  @PrimaryColumn('uuid') userId!: string;
  @Column('integer', { default: 1 }) version!: number;
  /** The open form that saved it last. */
  @Column('uuid', { nullable: true }) editorId!: string | null;
  @Column('jsonb') answers!: ApplicationDraft;
  @InstantColumn() @Index() expiresAt!: Date;
}
