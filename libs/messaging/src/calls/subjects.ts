import type { Call } from '@sanaga/contracts';

/**
 * Calls that no user makes travel under a prefix of their own, so that NATS can let a service make
 * those and no others: see deploy/nats/users.conf.
 */
export const wireSubjectOf = ({ access, subject }: Call): string =>
  access === 'internal' ? `internal.${subject}` : subject;
