import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { newStore } from './store.js';

const TOKEN_SECONDS = 3_600;

/** Gives bearer tokens for one user and password, and recognizes them until they expire. */
export function tokenIssuer(user: string, password: string) {
  const issued = newStore<{ expiresAt: number }>();
  return {
    issue({ headers }: FastifyRequest) {
      if (headers.authorization !== `Basic ${btoa(`${user}:${password}`)}`) return undefined;
      const token = randomUUID();
      issued.set(`Bearer ${token}`, { expiresAt: Date.now() + TOKEN_SECONDS * 1000 });
      return { access_token: token, token_type: 'Bearer', expires_in: TOKEN_SECONDS };
    },
    accepts: ({ headers }: FastifyRequest) =>
      Date.now() < (issued.get(headers.authorization ?? '')?.expiresAt ?? 0),
  };
}
