/** The apps that the stack builds and runs. Each but the gateway gets a role and a schema. */
export const SERVICES: readonly string[] = [
  'admin-analytics',
  'agents',
  'credits',
  'notifications',
  'gateway',
  'identity',
  'requests',
];

export const GATEWAY = 'gateway';

/** The NATS user of the `sanaga` command and of the tests. Each service is a user too. */
export const OPERATOR = 'operator';

export const ownsSchema = (service: string): boolean => service !== GATEWAY;

/** The name of both the service's role and its schema. */
export const roleOf = (service: string): string => service.replaceAll('-', '_');
