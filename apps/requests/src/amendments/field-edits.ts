import type { AttachedFile, FieldEdit } from '@sanaga/contracts';
import type { Answers } from '@sanaga/domain';
import type { FormVersion } from '../catalogue/document-type.entity.js';
import type { FileRecord } from '../files/file.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import type { OrderEdit } from '../lifecycle/order-edit.js';
import { followUpsOf } from '../lifecycle/order.js';
import { searchTextOf } from '../lifecycle/search-text.js';

export const edited = (field: string, from: string | null, to: string | null): FieldEdit[] =>
  from === to ? [] : [{ field, from, to }];

export function answerEdits({ requiredFields }: FormVersion, before: Answers, after: Answers) {
  const written = (answers: Answers, name: string) => answers[name]?.toString() ?? null;
  return requiredFields.flatMap(({ name }) =>
    edited(`formData.${name}`, written(before, name), written(after, name)),
  );
}

export function fileEdits(
  { supportingDocuments }: FormVersion,
  held: FileRecord[],
  wanted: AttachedFile[],
  usable: FileRecord[],
): FieldEdit[] {
  const namesOf = (files: FileRecord[]) => files.map(({ fileName }) => fileName).join(', ') || null;
  return supportingDocuments.flatMap(({ name }) => {
    const before = held.filter(({ category }) => category === name);
    const after = wanted
      .filter(({ category }) => category === name)
      .flatMap(({ fileId }) => usable.find(({ id }) => id === fileId) ?? []);
    const isSame = before.map(({ id }) => id).join() === after.map(({ id }) => id).join();
    return isSame ? [] : [{ field: `files.${name}`, from: namesOf(before), to: namesOf(after) }];
  });
}

/** A follow-up is known by the name on its paper, so its agent is told too. */
export function renameHolder(edit: OrderEdit, document: DocumentRequest, name: string | null) {
  const edits = edited('holderName', document.holderName, name);
  if (edits.length === 0) return;
  for (const request of [document, ...followUpsOf(document, edit.order)]) {
    request.holderName = name;
    request.searchText = searchTextOf(request);
    if (request !== document) edit.record(request, 'details_changed', {}, { edits });
  }
}
