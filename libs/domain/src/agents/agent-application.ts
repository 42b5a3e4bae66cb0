import { foldText, MAX_NAME_LENGTH } from '../people/names.js';

export const ID_TYPES = ['national_id', 'passport', 'drivers_license'] as const;
export type IdType = (typeof ID_TYPES)[number];

/** The checks that an admin ticks, in any order. */
export const REVIEW_CHECKS = [
  'document_verification',
  'background_check',
  'technical_review',
] as const;
export type ReviewCheck = (typeof REVIEW_CHECKS)[number];

/** Only the approval itself completes the last stage. */
export const REVIEW_STAGES = [...REVIEW_CHECKS, 'final_approval'] as const;
export type ReviewStage = (typeof REVIEW_STAGES)[number];

export const MAX_AGENT_FILE_MB = 5;
export const MAX_CERTIFICATIONS = 5;

export const APPLICATION_TEXT_LIMITS = {
  name: MAX_NAME_LENGTH,
  phone: 40,
  idNumber: 40,
  address: 300,
};

/** Two ID numbers are the same if they differ only by case, accents or punctuation. */
export const canonicalIdNumber = (typed: string): string =>
  foldText(typed).replace(/[^\p{L}\p{N}]/gu, '');

/** The most requests that an agent can be allowed to hold at once. */
export const MAX_AGENT_CAPACITY = 100;
