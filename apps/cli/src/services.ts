import type { ServiceName } from '@sanaga/contracts';

// The contracts' own list would take --help a second to load. The compiler keeps the two alike.
const OWNERS: { [Name in ServiceName]: Name } = {
  'admin-analytics': 'admin-analytics',
  agents: 'agents',
  credits: 'credits',
  identity: 'identity',
  notifications: 'notifications',
  requests: 'requests',
};

/** The services that own a role and a schema: all but the gateway. */
export const SCHEMA_OWNERS: readonly ServiceName[] = Object.values(OWNERS);

/** The name of both the service's role and its schema. */
export const schemaOf = (service: string): string => service.replaceAll('-', '_');

export const databaseSettingOf = (service: string): string =>
  `${schemaOf(service).toUpperCase()}_DATABASE_URL`;
