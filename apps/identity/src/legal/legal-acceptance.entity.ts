import { InstantColumn } from '@sanaga/service-kit';
import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity.js';
import { LegalDocumentRow } from './legal-document.entity.js';

/** One row for each version that a user has accepted, kept as the proof of consent. */
@Entity('legal_acceptances')
export class LegalAcceptanceRow {
  @PrimaryColumn('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) userId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => LegalDocumentRow) documentId!: string;
  @InstantColumn() acceptedAt!: Date;
}
