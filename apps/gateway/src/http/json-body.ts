import { invalid, Refusal } from '@sanaga/contracts';
import type { FastifyInstance } from 'fastify';

export const MAX_BODY_BYTES = 256 * 1024;
const MAX_DEPTH = 10;
/** class-transformer compares each key of an object with every other, and holds up all calls. */
const MAX_KEYS = 1_000;

/** Stripe signs the bytes that it sends, so this route gets `{ rawBody }`. */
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

function parseObject(text: string): object {
  // Many clients send the content type with a POST that has no body.
  if (text.trim() === '') return {};
  let body: unknown;
  try {
    body = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Refusal('malformed_request');
  }
  if (typeof body === 'object' && !Array.isArray(body)) return body ?? {};
  throw invalid({ body: { code: 'invalid_type' } });
}

/** A body is a JSON object. What no service could store is refused here, for every route. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    ({ routeOptions }, text, done) => {
      try {
        const isSigned = routeOptions.url?.endsWith(STRIPE_WEBHOOK_PATH);
        done(null, isSigned ? { rawBody: text } : parseObject(text));
      } catch (error) {
        done(error as Refusal);
      }
    },
  );
  fastify.addHook('preValidation', (request, _reply, done) => {
    for (const input of [request.body, request.query, request.params]) refuseUnstorable(input);
    done();
  });
}
