import type { AttachedFile } from '@sanaga/contracts';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DocumentTypeRecord } from '../catalogue/document-type.entity.js';

/** An order form as its customer left it. Nothing in it is checked until it is submitted. */
@Entity('request_drafts')
export class DraftRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @Index() customerId!: string;
  @Column('integer') version!: number;
  /** The open form that saved it last. */
  @Column('uuid') editorId!: string;
  @Column('uuid')
  @ForeignKey(() => DocumentTypeRecord, { onDelete: 'CASCADE' })
  documentTypeId!: string;
  @Column('jsonb') typedValues!: object;
  @Column('jsonb') files!: AttachedFile[];
  @InstantColumn() @Index() updatedAt!: Date;
}
