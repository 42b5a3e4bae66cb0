import type { DocumentTypeName } from '@sanaga/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A type's names, as its newest request has them. */
@Entity('document_types')
export class DocumentTypeCopy {
  @PrimaryColumn('uuid') id!: string;
  @Column('jsonb') names!: DocumentTypeName;
  /** When that request was submitted, in milliseconds. */
  @Column('bigint') version!: number;
}
