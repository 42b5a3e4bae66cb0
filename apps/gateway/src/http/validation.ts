import { ValidationPipe, type ValidationError } from '@nestjs/common';
import { invalid } from '@sanaga/contracts';
import type { FieldIssue } from '@sanaga/domain';

const MAX_REPORTED_FIELDS = 50;

function issuesOf(error: ValidationError, parents: string[] = []): [string, FieldIssue][] {
  const path = [...parents, error.property];
  if (!error.constraints) return (error.children ?? []).flatMap((child) => issuesOf(child, path));
  const [issue] = Object.values(error.contexts ?? {}) as FieldIssue[];
  return [[path.join('.'), issue ?? { code: 'invalid_type' }]];
}

/** Drops every field that the contract does not name, so that no body can set a price or a role. */
export const validationPipe = new ValidationPipe({
  transform: true,
  whitelist: true,
  stopAtFirstError: true,
  exceptionFactory: (errors) => {
    const issues = errors.flatMap((error) => issuesOf(error)).slice(0, MAX_REPORTED_FIELDS);
    return invalid(Object.fromEntries(issues));
  },
});
