/** Trying again would change nothing. Its message is logged, so it names no address. */
export class Undeliverable extends Error {}
