import type { RequestDetails, RequestEdit, StoredFile } from '../../api/api.generated';

/** The correction form's values. Their paths are those that the API names in its errors. */
export interface EditValues {
  formData?: Record<string, unknown>;
  files?: Partial<Record<string, StoredFile[]>>;
  notes?: string;
}

export const valuesOf = ({ form, formData, files, notes }: RequestDetails): EditValues => ({
  formData,
  files: Object.fromEntries(
    form.supportingDocuments.map(({ name }) => [
      name,
      files.filter(({ category }) => category === name),
    ]),
  ),
  notes: notes ?? '',
});

/** The fields that differ. Only those are sent, so that someone else's correction is not undone. */
export function changedPaths(before: EditValues, after: EditValues): string[][] {
  const idsIn = ({ files }: EditValues, name: string) => files?.[name]?.map(({ id }) => id).join();
  return [
    ...Object.entries(after.formData ?? {})
      .filter(([name, answer]) => (answer ?? '') !== (before.formData?.[name] ?? ''))
      .map(([name]) => ['formData', name]),
    ...Object.keys(after.files ?? {})
      .filter((name) => idsIn(before, name) !== idsIn(after, name))
      .map((name) => ['files', name]),
    ...(before.notes === after.notes ? [] : [['notes']]),
  ];
}

export function editOf(values: EditValues, paths: string[][]): RequestEdit {
  const namesIn = (group: keyof EditValues) =>
    paths.filter(([first]) => first === group).map(([, name = '']) => name);
  const answers = namesIn('formData').map((name) => [name, values.formData?.[name] ?? ''] as const);
  const files = Object.entries(values.files ?? {}).flatMap(([category, stored = []]) =>
    stored.map(({ id }) => ({ category, fileId: id })),
  );
  return {
    ...(answers.length > 0 && { formData: Object.fromEntries(answers) }),
    ...(namesIn('files').length > 0 && { files }),
    ...(namesIn('notes').length > 0 && { notes: values.notes?.trim() ? values.notes : null }),
  };
}
