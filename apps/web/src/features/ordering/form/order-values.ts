import { fullName } from '@sanaga/domain';
import type {
  AttachedFile,
  Draft,
  NewRequest,
  Profile,
  ShippingAddress,
  StoredFile,
} from '../../../api/api.generated';

/** The form's values. Their paths are those that the API names in its errors. */
export interface OrderValues extends Omit<
  NewRequest,
  'documentTypeId' | 'draftId' | 'draftEditor' | 'files' | 'formData'
> {
  /** Absent for a document type that asks no question. */
  formData?: NewRequest['formData'];
  files?: Partial<Record<string, StoredFile[]>>;
}

export const addressOf = (profile: Profile): Partial<ShippingAddress> => ({
  name: fullName(profile),
  line1: profile.address ?? undefined,
  city: profile.city ?? undefined,
  country: profile.countryOfResidence ?? undefined,
  phone: profile.phone ?? undefined,
});

export const attachedFiles = (files: OrderValues['files'] = {}): AttachedFile[] =>
  Object.entries(files).flatMap(([category, stored = []]) =>
    stored.map(({ id }) => ({ category, fileId: id })),
  );

export function valuesOf({ values, files }: Draft): Partial<OrderValues> {
  const filesOf = (name: string) => files.filter(({ category }) => category === name);
  return {
    ...values,
    files: Object.fromEntries(files.map(({ category }) => [category, filesOf(category)])),
  };
}
