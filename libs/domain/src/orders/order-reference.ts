/** Crockford's digits leave out I, L, O and U, which are mistaken for others. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The part of an order's id that its reference spells. */
export const referencePartOf = (orderId: string): string => orderId.slice(-10);

/** What people call an order, such as `7K3M-92QD`. It follows from the id, so nothing stores it. */
export function referenceOf(orderId: string): string {
  const places = Number.parseInt(referencePartOf(orderId), 16).toString(32).padStart(8, '0');
  const spelled = Array.from(places, (place) => DIGITS[Number.parseInt(place, 32)]).join('');
  return `${spelled.slice(0, 4)}-${spelled.slice(4)}`;
}
