export type { ProcessAction, Replica, TestStackDescription } from './testing/control-protocol.js';
