import {
  applyDecorators,
  Controller,
  Delete,
  Get,
  HttpCode,
  Patch,
  Post,
  Put,
} from '@nestjs/common';
import { ApiHeader, ApiResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import { nothing, Problem, type Call, type Topic } from '@sanaga/contracts';
import { Allow, type RouteAccess } from '../access/allow.js';

const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };
export type HttpMethod = keyof typeof METHODS;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  required: false,
  description: 'Send the same key with every retry of one action, and it takes effect once.',
};

const PROBLEM = { 'application/problem+json': { schema: { $ref: getSchemaPath(Problem) } } };

/** A controller whose routes the browser refetches when one of `topics` is announced. */
export const Routes = (...topics: Topic[]) => applyDecorators(Controller(), ApiTags(...topics));

/**
 * Publishes a method over HTTP, with the access rule, reply and idempotency of a contract.
 * The method's name becomes the operation's id, and so the name of the browser's hook.
 */
export function Route(
  method: HttpMethod,
  path: string,
  call: Pick<Call<unknown, unknown, RouteAccess>, 'access' | 'reply' | 'idempotent'>,
  { status = call.reply === nothing ? 204 : 200 }: { status?: number } = {},
): MethodDecorator {
  const type = typeof call.reply === 'function' ? call.reply : undefined;
  return applyDecorators(
    METHODS[method](path),
    Allow(call.access),
    HttpCode(status),
    ApiResponse({ status, type, description: 'Done' }),
    ApiResponse({ status: '4XX', description: 'Refused', content: PROBLEM }),
    ...(call.idempotent ? [ApiHeader(IDEMPOTENCY_KEY)] : []),
  );
}
