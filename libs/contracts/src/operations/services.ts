// This file imports nothing, so that the command line and the local stack load it at once, as
// `@sanaga/contracts/services`.

/** The services behind the gateway. Each owns a schema, and records and applies events. */
export const SERVICE_NAMES = [
  'identity',
  'agents',
  'requests',
  'credits',
  'notifications',
  'admin-analytics',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** The name of both the service's schema and its database role. */
export const schemaOf = (service: string): string => service.replaceAll('-', '_');

export const databaseSettingOf = (service: string): string =>
  `${schemaOf(service).toUpperCase()}_DATABASE_URL`;
