import { Body, Ip } from '@nestjs/common';
import { BrowserError, nothing } from '@sanaga/contracts';
import { log, mask } from '@sanaga/service-kit';
import { RateLimits } from '../../access/rate-limits.js';
import { Route, Routes } from '../../http/route.js';

@Routes()
export class BrowserErrorRoutes {
  constructor(private readonly rateLimits: RateLimits) {}

  @Route('POST', 'browser-errors', { access: 'public', reply: nothing })
  async reportBrowserError(
    @Body() { errorId, message, stack, url }: BrowserError,
    @Ip() address: string,
  ) {
    await this.rateLimits.countErrorReport(address);
    const browser = { message: mask(message), stack: stack && mask(stack), url: url && mask(url) };
    log.warn({ errorId, browser }, 'A browser reported an error');
  }
}
