import type { Access } from './access.js';

/** Carries a type. A class with field decorators is one, and is described in OpenAPI too. */
export interface Shape<Value> {
  readonly prototype: Value;
}

/** A type that exists only for the compiler. */
export const shape = <Value>(): Shape<Value> => ({}) as Shape<Value>;

/** The shape of a call that takes or returns nothing. */
export const nothing = shape<null>();

/** A command or a query: one message to the owning service, and its reply. */
export interface Call<Input = unknown, Reply = unknown, Who extends Access = Access> {
  /** `<service>.<verb>-<noun>` */
  readonly subject: string;
  /** Checked by the gateway, and again by the service. */
  readonly access: Who;
  readonly input: Shape<Input>;
  readonly reply: Shape<Reply>;
  /** Whether the use case honours `Idempotency-Key`. */
  readonly idempotent?: boolean;
  readonly timeoutMs?: number;
}

export const defineCall = <Input, Reply, Who extends Access>(
  call: Call<Input, Reply, Who>,
): Call<Input, Reply, Who> => call;

export type InputOf<C extends Call> = C['input']['prototype'];
export type ReplyOf<C extends Call> = C['reply']['prototype'];
