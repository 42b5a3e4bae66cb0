import {
  context,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Span,
} from '@opentelemetry/api';
import { Refusal } from '@sanaga/contracts';

// All of this does nothing until `exportTraces` has run.

/** What a message carries so that its receiver continues the sender's trace. */
export interface Traced {
  traceparent?: string;
}

export interface SpanPlan {
  name: string;
  kind: keyof typeof SpanKind;
  /** The message that caused the work. Without it, the span is a child of the current one. */
  after?: Traced;
  attributes?: Attributes;
}

export function currentTrace(): Traced {
  const carrier: Traced = {};
  propagation.inject(context.active(), carrier);
  return carrier;
}

/** `work` must end the span. */
export function openSpan<Result>(plan: SpanPlan, work: (span: Span) => Result): Result {
  const { name, kind, after, attributes } = plan;
  const parent = after ? propagation.extract(ROOT_CONTEXT, after) : context.active();
  return trace
    .getTracer('sanaga')
    .startActiveSpan(name, { kind: SpanKind[kind], attributes }, parent, work);
}

/** Gives no reason, since an error's text may be personal: the log has it, by request id. */
export const markFailed = (span: Span): Span => span.setStatus({ code: SpanStatusCode.ERROR });

export function inSpan<Result>(plan: SpanPlan, work: () => Promise<Result>): Promise<Result> {
  return openSpan(plan, async (span) => {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refusal) span.setAttribute('sanaga.refusal', error.code);
      if (!(error instanceof Refusal) || error.status >= 500) markFailed(span);
      throw error;
    } finally {
      span.end();
    }
  });
}
