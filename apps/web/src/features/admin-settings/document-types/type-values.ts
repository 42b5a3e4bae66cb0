import { FILE_FORMATS, ORDER_LIMITS, type FieldType } from '@sanaga/domain';
import type {
  DocumentType,
  DocumentTypeEdit,
  NewOption,
  NewQuestion,
  NewSupportingDocument,
} from '../../../api/api.generated';

export const BLANK_OPTION: NewOption = { label: '', translations: { fr: { label: '' } } };

export const BLANK_QUESTION: NewQuestion = { ...BLANK_OPTION, type: 'text', required: true };

export const BLANK_DOCUMENT: NewSupportingDocument = {
  ...BLANK_OPTION,
  required: true,
  acceptedFormats: FILE_FORMATS,
  maxSizeMb: 5,
  maxFiles: 1,
};

export const BLANK_EXTRA = { name: '', translations: { fr: { name: '' } }, maxQuantity: 1 };

/** Prices and delays have no default: an admin must choose them. */
export const BLANK_TYPE = {
  revision: '',
  autoApproveEnabled: true,
  isActive: true,
  requiredFields: [],
  supportingDocuments: [],
  extras: [],
  followUp: null,
};

export const takesPlaceholder = (type: FieldType): boolean =>
  type !== 'date' && type !== 'checkbox';

/** A new question has no name until it is saved. */
export const referenceTo = ({ name, label }: NewQuestion): string => name ?? label;

/** Drops what was typed for a question's earlier type, and is no longer on screen. */
function tidy({ options, ...question }: NewQuestion): NewQuestion {
  if (question.type === 'select') return { ...question, options };
  if (takesPlaceholder(question.type)) return question;
  const fr = { ...question.translations.fr, placeholder: undefined };
  return { ...question, placeholder: undefined, translations: { fr } };
}

export const toEdit = (values: DocumentTypeEdit): DocumentTypeEdit => ({
  ...values,
  requiredFields: values.requiredFields.map(tidy),
  // A cleared choice is undefined, which the server would take for unchanged.
  fallbackTypeId: values.fallbackTypeId ?? null,
});

/** An empty or unreadable field holds null or NaN. */
const figure = (typed: number, { max = Infinity } = {}): number =>
  Number.isInteger(typed) && typed > 0 ? Math.min(typed, max) : 0;

function previewNameOf(questions: NewQuestion[], reference?: string): string | undefined {
  const index = questions.findIndex((question) => referenceTo(question) === reference);
  return index < 0 ? undefined : `date_${index}`;
}

/** A half-written type as a customer would get it. */
export const toPreview = (values: DocumentTypeEdit): DocumentType => ({
  ...values,
  id: '',
  followUp: values.followUp ?? null,
  fallbackTypeId: null,
  extras: (values.extras ?? []).map((extra, index) => ({
    ...extra,
    code: `extra_${index}`,
    priceCents: figure(extra.priceCents),
    maxQuantity: figure(extra.maxQuantity, { max: ORDER_LIMITS.extraQuantity }),
  })),
  priceCents: figure(values.priceCents),
  expressPriceCents: figure(values.expressPriceCents),
  processingDays: figure(values.processingDays, { max: 365 }),
  expressProcessingDays: figure(values.expressProcessingDays, { max: 365 }),
  requiredFields: values.requiredFields.map((question, index) => ({
    ...question,
    name: `${question.type}_${index}`,
    isPast: question.isPast && ['date', 'number'].includes(question.type),
    notBefore: previewNameOf(values.requiredFields, question.notBefore),
    options: question.options?.map((option, at) => ({ ...option, value: String(at) })),
  })),
  supportingDocuments: values.supportingDocuments.map((document, index) => ({
    ...document,
    name: `document_${index}`,
    maxSizeMb: figure(document.maxSizeMb),
    maxFiles: figure(document.maxFiles),
  })),
});
