import { createMessagingTables } from './1798190000000-create-messaging-tables.js';

/** Every service has these tables in its own schema. They have no entities. */
export const messagingMigrations = [createMessagingTables];
