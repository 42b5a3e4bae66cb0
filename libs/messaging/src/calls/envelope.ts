import type { ErrorCode, RefusalDetails } from '@sanaga/contracts';
import type { CallContext, Traced } from '@sanaga/service-kit';

export interface Envelope<Input> extends Traced {
  context: CallContext;
  input: Input;
}

export type Outcome<Reply> =
  { ok: true; reply: Reply } | { ok: false; code: ErrorCode; details?: RefusalDetails };
