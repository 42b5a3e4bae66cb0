/**
 * The provider said no, and either this one message or the sender's account is the cause. It is
 * tried again, but no longer holds up its lane. Its message is logged, so it names no address.
 */
export class Rejected extends Error {}
