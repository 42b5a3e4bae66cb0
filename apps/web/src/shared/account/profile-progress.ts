import type { Profile } from '../../api/api.generated';

export const hasName = ({ firstName, lastName, hasSingleName }: Profile): boolean =>
  Boolean(firstName) && (hasSingleName || Boolean(lastName));

/** How much of what a request needs is filled in, from 0 to 100. */
export function profileProgress({
  firstName,
  lastName,
  hasSingleName,
  emailVerified,
}: Profile): number {
  const parts = [firstName, hasSingleName ? firstName : lastName, emailVerified];
  return Math.round((100 * parts.filter(Boolean).length) / parts.length);
}
