import { Body, Ip } from '@nestjs/common';
import { BrowserError, nothing } from '@sanaga/contracts';
import { log } from '@sanaga/service-kit';
import { RateLimits } from '../access/rate-limits.js';
import { Route, Routes } from '../http/route.js';

/** A page's query may hold the token of a mailed link. */
const withoutQueries = (text?: string) => text?.replace(/[?#][\w-]+=\S*/g, '');

@Routes()
export class BrowserErrorRoutes {
  constructor(private readonly rateLimits: RateLimits) {}

  @Route('POST', 'browser-errors', { access: 'public', reply: nothing })
  async reportBrowserError(
    @Body() { errorId, message, stack, url }: BrowserError,
    @Ip() address: string,
  ) {
    await this.rateLimits.countErrorReport(address);
    const browser = {
      message: withoutQueries(message),
      stack: withoutQueries(stack),
      url: withoutQueries(url),
    };
    log.warn({ errorId, browser }, 'A browser reported an error');
  }
}
