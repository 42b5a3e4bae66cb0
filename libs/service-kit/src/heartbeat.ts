// Lets a caller tell a slow call from one whose service died, without waiting out its timeout.

export const STILL_WORKING = 'still-working';

export const HEARTBEAT_MS = 500;

/** After this long with neither an answer nor a heartbeat, the service is taken for dead. */
export const MAX_SILENCE_MS = 4_000;
