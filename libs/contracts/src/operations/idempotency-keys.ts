import { defineCall } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import type { ServiceName } from './services.js';

export const MAX_IDEMPOTENCY_KEY_LENGTH = 200;

export class KeyToResolve {
  @Field.Verbatim({ max: MAX_IDEMPOTENCY_KEY_LENGTH }) key!: string;
}

export class ResolvedKey {
  @Field.Flag({ description: 'If false, no call with this key will take effect from now on' })
  tookEffect!: boolean;
  @Field.Dictionary(true, { nullable: true, description: 'What was stored as the reply' })
  reply!: object | null;
}

/** Says whether the caller's key took effect in one service, and withdraws it there if not. */
export const resolveKeyIn = (service: ServiceName) =>
  defineCall({
    subject: `${service}.resolve-idempotency-key`,
    access: 'signed-in',
    input: KeyToResolve,
    reply: ResolvedKey,
  });
