import { CAMEROON, foldText, holderFieldOf, holderNameOf, readAnswer } from '@sanaga/domain';
import type { FormField } from '../../../api/api.generated';
import { typeOf, type OrderProps } from '../order/order-values';

export interface Person {
  holderName: string;
  formData: Record<string, unknown>;
}

/** The holders of this order's other documents, then those of earlier orders, each once. */
export function knownPeople({ order, types }: OrderProps, index: number, earlier: Person[]) {
  const others = order.documents.toSpliced(index, 1).flatMap((document): Person[] => {
    const { formData = {} } = document;
    const holderName = holderNameOf(typeOf(document, types)?.requiredFields ?? [], formData);
    return holderName ? [{ holderName, formData }] : [];
  });
  const people = new Map<string, Person>();
  for (const { holderName, formData } of [...others, ...earlier]) {
    const key = foldText(holderName.trim());
    const known = people.get(key);
    people.set(key, { holderName, ...known, formData: { ...formData, ...known?.formData } });
  }
  return [...people.values()];
}

/** Other optional answers, such as an act's number, belong to one record and not to its holder. */
const isAboutPerson = (field: FormField): boolean =>
  field.type !== 'checkbox' &&
  (field.required || ['date', 'tel'].includes(field.type) || holderFieldOf([field]) !== undefined);

/** Of answers given to another form, those that these fields accept. The rest are emptied. */
export const fittingAnswers = (fields: FormField[], given: Record<string, unknown>) =>
  Object.fromEntries(
    fields.map((field) => [field.name, readAnswer(field, given[field.name], CAMEROON).answer]),
  );

export function answersFor({ holderName, formData }: Person, fields: FormField[]) {
  const holder = holderFieldOf(fields);
  return {
    ...fittingAnswers(fields.filter(isAboutPerson), formData),
    ...(holder && { [holder.name]: holderName }),
  };
}
