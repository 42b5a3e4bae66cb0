import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyPluginAsync } from 'fastify';
import { LRUCache } from 'lru-cache';
import {
  OAuth2Issuer,
  OAuth2Service,
  type MutableRedirectUri,
  type MutableResponse,
  type MutableToken,
  type TokenRequestIncomingMessage,
} from 'oauth2-mock-server';
import { setting } from '../setting.js';
import { ACCOUNT_CHOOSER } from './account-chooser.js';

const urlOf = (request: IncomingMessage): URL => new URL(request.url ?? '', setting('SANDBOX_URL'));

/** A `sub` in the query plays someone whose address has changed. */
function claimsFrom(form: URLSearchParams): object {
  const email = form.get('email') ?? '';
  return {
    sub: form.get('sub') ?? createHash('sha256').update(email.toLowerCase()).digest('hex'),
    email,
    email_verified: true,
    given_name: form.get('given_name') ?? undefined,
    family_name: form.get('family_name') ?? undefined,
    ...(form.has('hosted') && { hd: email.split('@')[1] }),
  };
}

/** Google knows its clients, and Sanaga is never given a refresh token. */
function tokenRefusal(form: Record<string, unknown>): Partial<MutableResponse> {
  const isClient =
    form.client_id === setting('GOOGLE_CLIENT_ID') &&
    form.client_secret === setting('GOOGLE_CLIENT_SECRET');
  if (!isClient) return { statusCode: 401, body: { error: 'invalid_client' } };
  const isCode = form.grant_type === 'authorization_code';
  return isCode ? {} : { statusCode: 400, body: { error: 'invalid_grant' } };
}

async function openIdProvider(): Promise<OAuth2Service> {
  const issuer = new OAuth2Issuer();
  issuer.url = setting('GOOGLE_ISSUER');
  await issuer.keys.generate('RS256');
  const claimsByCode = new LRUCache<string, object>({ max: 1_000 });

  return new OAuth2Service(issuer)
    .on('beforeAuthorizeRedirect', ({ url }: MutableRedirectUri, request: IncomingMessage) => {
      const form = urlOf(request).searchParams;
      if (form.has('cancel')) {
        url.searchParams.delete('code');
        url.searchParams.set('error', 'access_denied');
      } else {
        claimsByCode.set(url.searchParams.get('code') ?? '', claimsFrom(form));
      }
    })
    .on('beforeResponse', (response: MutableResponse, { body }: TokenRequestIncomingMessage) => {
      Object.assign(response, tokenRefusal({ ...body }));
    })
    .on(
      'beforeTokenSigning',
      ({ payload }: MutableToken, { body }: TokenRequestIncomingMessage) => {
        Object.assign(payload, claimsByCode.get(body.code ?? ''));
      },
    );
}

/** An OpenID provider that asks who is signing in, and believes the answer. */
export const google: FastifyPluginAsync = async (server) => {
  const provider = await openIdProvider();

  // The provider reads request bodies itself.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _body, done) => done(null));

  server.all('/*', (request, reply) => {
    request.raw.url = request.url.slice(server.prefix.length);
    const { pathname, searchParams } = urlOf(request.raw);
    if (pathname === '/authorize' && !searchParams.has('email')) {
      void reply.type('text/html').send(ACCOUNT_CHOOSER);
    } else {
      provider.requestHandler(request.raw, reply.hijack().raw);
    }
  });
};
