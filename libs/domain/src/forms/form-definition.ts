import type { FileFormat } from '../files/file-formats.js';
import type { Translatable } from '../locale/language.js';

export const FIELD_TYPES = [
  'text',
  'email',
  'tel',
  'number',
  'date',
  'textarea',
  'select',
  'checkbox',
] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

/** An order takes at most 20 files in all. */
export const FORM_LIMITS = { questions: 40, options: 100, documents: 6, filesPerDocument: 3 };

export interface FieldOption extends Translatable {
  value: string;
  label: string;
}

export interface FieldDefinition extends Translatable {
  name: string;
  label: string;
  type: FieldType;
  required: boolean;
  placeholder?: string;
  description?: string;
  options?: FieldOption[];
  /** For a date that people may know only as a year. */
  allowYearOnly?: boolean;
  /** For a date, or a number that is a year, that cannot be after today. */
  isPast?: boolean;
  /** The name of another date of the form, which this one cannot precede. */
  notBefore?: string;
}

export interface SupportingDocumentDefinition extends Translatable {
  name: string;
  label: string;
  description?: string;
  required: boolean;
  acceptedFormats: FileFormat[];
  maxSizeMb: number;
  maxFiles: number;
}
