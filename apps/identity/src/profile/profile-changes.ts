import { invalid, type ProfileChanges } from '@sanaga/contracts';
import { businessDateOf, normalizePhone, type FieldIssues } from '@sanaga/domain';
import type { Account } from '../accounts/account.entity.js';

/** Checks the changes against the rest of the profile, and returns them as they are stored. */
export function checkProfileChanges(
  account: Account,
  typed: ProfileChanges,
  now: Date,
): ProfileChanges {
  const changes = { ...typed };
  const issues: FieldIssues = {};

  if (typed.lastName) changes.hasSingleName ??= false;
  if (changes.hasSingleName) changes.lastName = null;
  const { firstName, lastName, hasSingleName, countryOfResidence } = { ...account, ...changes };
  if (typed.firstName !== undefined && !firstName) issues.firstName = { code: 'required' };
  if (typed.lastName !== undefined && !lastName && !hasSingleName) {
    issues.lastName = { code: 'required' };
  }

  if (typed.dateOfBirth && typed.dateOfBirth > businessDateOf(now)) {
    issues.dateOfBirth = { code: 'date_in_future' };
  }

  for (const field of ['phone', 'whatsappNumber'] as const) {
    const number = typed[field];
    if (!number) continue;
    changes[field] = normalizePhone(number, countryOfResidence);
    if (!changes[field]) issues[field] = { code: 'invalid_phone' };
  }

  if (Object.keys(issues).length > 0) throw invalid(issues);
  return changes;
}
