import { ApiExtraModels, getSchemaPath } from '@nestjs/swagger';
import { describeIssue, FIELD_ISSUE_MESSAGES, type FieldIssueCode } from '@sanaga/domain';
import { Quote } from '../requests/quotes.js';
import { ERRORS, type ErrorCode } from './error-codes.js';
import * as Field from './field.js';
import type { Refusal } from './refusal.js';

export class FieldError {
  @Field.OneOf(Object.keys(FIELD_ISSUE_MESSAGES), { name: 'FieldErrorCode' }) code!: FieldIssueCode;
  @Field.Text() message!: string;
  @Field.Decimal({ optional: true }) limit?: number;
}

/** RFC 9457. */
@ApiExtraModels(FieldError)
export class Problem {
  @Field.Text() type!: string;
  @Field.Text() title!: string;
  @Field.Whole() status!: number;
  @Field.OneOf(Object.keys(ERRORS), { name: 'ErrorCode' }) code!: ErrorCode;
  @Field.Text() requestId!: string;
  @Field.Text({ optional: true }) detail?: string;
  @Field.Whole({ optional: true }) retryAfterSeconds?: number;

  @Field.Dictionary({ $ref: getSchemaPath(FieldError) }, { optional: true })
  errors?: Record<string, FieldError>;
  @Field.Nested(Quote, { optional: true, description: 'With `total_changed`, on placing an order' })
  quote?: Quote;
}

export function toProblem({ code, status, message, details }: Refusal, requestId: string): Problem {
  const errors = Object.entries(details.issues ?? {}).map(
    ([field, issue]) => [field, { ...issue, message: describeIssue(field, issue) }] as const,
  );
  return {
    type: `urn:sanaga:problem:${code}`,
    title: message,
    status,
    code,
    requestId,
    retryAfterSeconds: details.retryAfterSeconds,
    quote: details.quote,
    ...(errors.length > 0 && {
      detail: errors.map(([, error]) => error.message).join('; '),
      errors: Object.fromEntries(errors),
    }),
  };
}
