// What `npm test` tells the tests, which run in other processes, and what they may ask of it.

/** The JSON in the variable SANAGA_TEST_STACK. */
export interface TestStackDescription {
  /** Whether other tests are running on it at the same time. */
  isShared?: boolean;
  controlUrl: string;
  gatewayUrl: string;
  mailUrl: string;
  sandboxUrl: string;
  natsUrl: string;
  superuserUrl: string;
  logsFolder: string;
  /** With these settings, the `sanaga` command operates the stack. */
  operatorEnvironment: Record<string, string>;
  /** By service. */
  environments: Record<string, Record<string, string>>;
}

/** Asked for with `POST <controlUrl>/<action>/<name>`. */
export type ProcessAction =
  | 'start'
  | 'stop'
  | 'kill'
  | 'pause'
  | 'resume'
  | 'start-replica'
  | 'wipe-event-stream'
  | 'restart-changed';

export interface Replica {
  /** Works wherever a service's name does: to kill it, or to read its logs. */
  name: string;
  /** A gateway's HTTP address, or any other service's health address. */
  url: string;
  readinessUrl: string;
}
