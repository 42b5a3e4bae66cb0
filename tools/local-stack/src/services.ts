import { SERVICE_NAMES } from '@sanaga/contracts/services';

export const GATEWAY = 'gateway';

/** The apps that the stack builds and runs. */
export const SERVICES: readonly string[] = [...SERVICE_NAMES, GATEWAY];

/** The NATS user of the `sanaga` command and of the tests. Each service is a user too. */
export const OPERATOR = 'operator';

export const ownsSchema = (service: string): boolean => service !== GATEWAY;
