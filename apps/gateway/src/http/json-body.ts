import { isUtf8 } from 'node:buffer';
import type { RawBodyRequest } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { invalid, Refusal } from '@sanaga/contracts';
import type { FastifyRequest } from 'fastify';

export const MAX_BODY_BYTES = 256 * 1024;
const MAX_DEPTH = 10;
/** class-transformer takes quadratic time over the keys of an object, while every other call waits. */
const MAX_KEYS = 1_000;

/** Stripe signs the bytes that it sends, so its route passes them on unchecked. */
export const STRIPE_WEBHOOK_PATH = 'webhooks/stripe';

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Cs}]/u;

function refuseUnstorable(value: unknown, path: string[] = []): void {
  const field = () => path.join('.');
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw invalid({ [field()]: { code: 'invalid_characters' } });
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= MAX_DEPTH)
    throw invalid({ [field()]: { code: 'too_deep', limit: MAX_DEPTH } });
  const entries = Object.entries(value);
  if (entries.length > MAX_KEYS && !Array.isArray(value)) {
    throw invalid({ [field() || 'body']: { code: 'too_many', limit: MAX_KEYS } });
  }
  for (const [key, inner] of entries) {
    refuseUnstorable(key, [...path, key]);
    refuseUnstorable(inner, [...path, key]);
  }
}

function requireJsonObject({ body, rawBody }: RawBodyRequest<FastifyRequest>): void {
  if (!rawBody) return;
  if (!isUtf8(rawBody)) throw new Refusal('malformed_request');
  if (typeof body !== 'object' || Array.isArray(body)) {
    throw invalid({ body: { code: 'invalid_type' } });
  }
}

/** A body is a JSON object. What no service could store is refused here, for every route. */
export function acceptJsonBodies(app: NestFastifyApplication): void {
  const fastify = app.getHttpAdapter().getInstance();
  fastify.removeContentTypeParser('text/plain');
  app.useBodyParser('application/json');

  // Many clients name a content type on a POST that has no body, which Fastify would refuse.
  fastify.addHook('onRequest', ({ headers }, _reply, done) => {
    const hasBody = headers['transfer-encoding'] ?? Number(headers['content-length']) > 0;
    if (!hasBody) delete headers['content-type'];
    done();
  });
  fastify.addHook('preValidation', (request, _reply, done) => {
    if (!request.routeOptions.url?.endsWith(STRIPE_WEBHOOK_PATH)) {
      requireJsonObject(request);
      for (const input of [request.body, request.query, request.params]) refuseUnstorable(input);
    }
    done();
  });
}
