import { defineCall, shape } from '../protocol/call.js';

/** A call of the history generator. Repeating it writes nothing, and production has no handler. */
export const historyCall = <Input, Reply = null>(subject: string, timeoutMs = 120_000) =>
  defineCall({
    subject,
    access: 'internal',
    input: shape<Input>(),
    reply: shape<Reply>(),
    timeoutMs,
  });
