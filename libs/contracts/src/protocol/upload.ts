/** A file that the gateway has put in storage, and that nobody has looked into yet. */
export interface Upload {
  key: string;
  /** A form may leave it out. */
  fileName?: string;
}

/** Converting a large phone photo takes seconds, and may wait its turn. */
export const UPLOAD_TIMEOUT_MS = 60_000;
