import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';

/** Gives a bearer token for one user and password, and recognizes it. */
export function tokenIssuer(user: string, password: string) {
  const token = randomUUID();
  return {
    issue: ({ headers }: FastifyRequest) =>
      headers.authorization === `Basic ${btoa(`${user}:${password}`)}`
        ? { access_token: token, token_type: 'Bearer', expires_in: 3_600 }
        : undefined,
    accepts: ({ headers }: FastifyRequest) => headers.authorization === `Bearer ${token}`,
  };
}
