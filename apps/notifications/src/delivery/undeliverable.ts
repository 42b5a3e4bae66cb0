/** The recipient was refused for good. Its message is logged, so it names no address. */
export class Undeliverable extends Error {}
