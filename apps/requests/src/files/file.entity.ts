import { DIGITAL_COPY, type StoredFile } from '@sanaga/contracts';
import { FILE_TYPES, type FileFormat } from '@sanaga/domain';
import { InstantColumn } from '@sanaga/service-kit';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import type { Party } from '../lifecycle/party.js';

/** An upload is its uploader's alone until a request takes it. */
@Entity('request_files')
@Check('request_files_category_check', '(request_id IS NULL) = (category IS NULL)')
export class FileRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') uploadedBy!: string;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => DocumentRequest)
  @Index()
  requestId!: string | null;
  @Column('text', { nullable: true }) category!: string | null;
  @Column('text') storageKey!: string;
  @Column('text') fileName!: string;
  @Column('text') format!: FileFormat;
  @Column('integer') fileSize!: number;
  /** Limits apply to what was sent: converting a photo may make it larger. */
  @Column('integer') sentSize!: number;
  @InstantColumn() createdAt!: Date;
}

export const toStoredFile = ({ id, fileName, format, fileSize }: FileRecord): StoredFile => ({
  id,
  fileName,
  fileType: FILE_TYPES[format],
  fileSize,
});

/** The customer gets the scan once the agent has certified it. */
export const isShownTo = (party: Party, file: FileRecord, request: DocumentRequest): boolean =>
  party !== 'customer' || file.category !== DIGITAL_COPY || request.certifiedAt !== null;
