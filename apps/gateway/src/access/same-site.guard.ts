import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Refusal } from '@sanaga/contracts';
import type { FastifyRequest } from 'fastify';
import { GatewayConfig } from '../gateway.config.js';

/**
 * For routes that read or set the cookie. Browsers say where a request comes from; a client that
 * says nothing is no browser, and has no cookie of someone else's to abuse.
 */
@Injectable()
export class SameSiteGuard implements CanActivate {
  constructor(private readonly config: GatewayConfig) {}

  canActivate(execution: ExecutionContext): boolean {
    const { headers, protocol, host } = execution.switchToHttp().getRequest<FastifyRequest>();
    const ownOrigins = [new URL(this.config.PUBLIC_URL).origin, `${protocol}://${host}`];
    const { origin, 'sec-fetch-site': site } = headers;
    if (site === 'same-origin') return true;
    const isForeign = site === 'cross-site' || site === 'same-site';
    if (isForeign || (origin && !ownOrigins.includes(origin))) {
      throw new Refusal('cross_site_request');
    }
    return true;
  }
}
