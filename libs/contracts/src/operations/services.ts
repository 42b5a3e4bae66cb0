import * as Field from '../protocol/field.js';

/** The services that record and apply events, which is all but the gateway. */
export const SERVICE_NAMES = [
  'identity',
  'agents',
  'requests',
  'credits',
  'notifications',
  'admin-analytics',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

export const ServiceField = () => Field.OneOf(SERVICE_NAMES, { name: 'ServiceName' });
