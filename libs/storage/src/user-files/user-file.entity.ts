import type { StoredFile } from '@sanaga/contracts';
import { FILE_TYPES, type FileFormat } from '@sanaga/domain';
import { InstantColumn } from '@sanaga/service-kit';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('user_files')
@Index(['ownerId', 'createdAt'])
@Index('user_files_unused_idx', ['expiresAt'], { where: 'expires_at IS NOT NULL' })
export class UserFile {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') ownerId!: string;
  @Column('text') storageKey!: string;
  @Column('text') fileName!: string;
  @Column('text') format!: FileFormat;
  @Column('integer') fileSize!: number;
  /** Null once a submitted form uses it. */
  @InstantColumn({ nullable: true }) expiresAt!: Date | null;
  @InstantColumn() createdAt!: Date;
}

export const toStoredFile = ({
  id,
  fileName,
  format,
  fileSize,
}: Pick<UserFile, 'id' | 'fileName' | 'format' | 'fileSize'>): StoredFile => ({
  id,
  fileName,
  fileType: FILE_TYPES[format],
  fileSize,
});
