import type { FieldDefinition } from '../forms/form-definition.js';

/** The question that says whose document it is: the form's first that asks for a name. */
export const holderFieldOf = <Field extends FieldDefinition>(
  fields: readonly Field[],
): Field | undefined =>
  fields.find(({ name, type }) => type === 'text' && /(^|_)(name|names|nom|noms)(_|$)/.test(name));

export function holderNameOf(
  fields: readonly FieldDefinition[],
  answers: Record<string, unknown>,
): string | null {
  const field = holderFieldOf(fields);
  const answer = field && answers[field.name];
  return typeof answer === 'string' && answer !== '' ? answer : null;
}
