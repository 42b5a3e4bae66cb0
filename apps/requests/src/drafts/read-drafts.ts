import { Controller } from '@nestjs/common';
import {
  found,
  getDraft,
  listDrafts,
  wholeList,
  type Actor,
  type ById,
  type Draft,
  type DraftSummary,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { DocumentTypeRecord } from '../catalogue/document-type.entity.js';
import { nameOf } from '../catalogue/type-name.js';
import { FileRecord, isSupportingFile, toStoredFile } from '../files/file.entity.js';
import { DraftRecord } from './draft.entity.js';

const toSummary = ({ id, updatedAt }: DraftRecord, type: DocumentTypeRecord): DraftSummary => ({
  id,
  documentType: nameOf(type),
  updatedAt: updatedAt.toISOString(),
});

@Controller()
export class ReadDrafts {
  constructor(private readonly database: Database) {}

  @Handles(listDrafts)
  list(_input: null, { userId }: Actor): Promise<Page<DraftSummary>> {
    return this.database.snapshot(async (manager) => {
      const drafts = await manager.find(DraftRecord, {
        where: { customerId: userId },
        order: { updatedAt: 'DESC' },
      });
      const types = await manager.findBy(DocumentTypeRecord, {
        id: In(drafts.map(({ documentTypeId }) => documentTypeId)),
      });
      const typeOf = (draft: DraftRecord) => types.find(({ id }) => id === draft.documentTypeId);
      return wholeList(drafts.map((draft) => toSummary(draft, found(typeOf(draft)))));
    });
  }

  @Handles(getDraft)
  get({ id }: ById, { userId }: Actor): Promise<Draft> {
    return this.database.snapshot(async (manager) => {
      const draft = found(await manager.findOneBy(DraftRecord, { id, customerId: userId }));
      const type = await manager.findOneByOrFail(DocumentTypeRecord, { id: draft.documentTypeId });
      const named = In(draft.files.map(({ fileId }) => fileId));
      const own = await manager.findBy(FileRecord, { id: named, uploadedBy: userId });
      const kept = own.filter((file) => file.draftId === id || isSupportingFile(file));
      const files = draft.files.flatMap(({ category, fileId }) => {
        const file = kept.find((candidate) => candidate.id === fileId);
        return file ? [{ ...toStoredFile(file), category }] : [];
      });
      return {
        ...toSummary(draft, type),
        version: draft.version,
        values: { ...draft.typedValues },
        files,
      };
    });
  }
}
