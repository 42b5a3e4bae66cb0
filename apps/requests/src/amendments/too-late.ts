import { Refusal } from '@sanaga/contracts';

/** Puts the refusal of a change that comes too late on its fields, where a form shows it. */
export const blameFields =
  (fields: string[]) =>
  (error: unknown): never => {
    const isUnblamed =
      error instanceof Refusal && error.code === 'change_too_late' && !error.details.issues;
    if (!isUnblamed) throw error;
    const issues = Object.fromEntries(
      fields.map((field) => [field, { code: 'too_late' } as const]),
    );
    throw new Refusal('change_too_late', { issues });
  };
