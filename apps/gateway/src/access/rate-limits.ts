import { Injectable } from '@nestjs/common';
import { Refusal } from '@sanaga/contracts';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { GatewayConfig } from '../gateway.config.js';

const CALLS_PER_ACCOUNT_PER_MINUTE = 1_200;
/** Generous, because a mobile carrier puts many people behind one address. */
const ANONYMOUS_CALLS_PER_ADDRESS_PER_MINUTE = 3_000;
const ERROR_REPORTS_PER_ADDRESS_PER_MINUTE = 30;

/** A ceiling on each gateway against runaway clients. Password attempts are `identity`'s to limit. */
@Injectable()
export class RateLimits {
  private readonly byAccount = new RateLimiterMemory({
    points: CALLS_PER_ACCOUNT_PER_MINUTE,
    duration: 60,
  });
  private readonly byAddress = new RateLimiterMemory({
    points: ANONYMOUS_CALLS_PER_ADDRESS_PER_MINUTE,
    duration: 60,
  });
  private readonly errorReports = new RateLimiterMemory({
    points: ERROR_REPORTS_PER_ADDRESS_PER_MINUTE,
    duration: 60,
  });

  constructor(private readonly config: GatewayConfig) {}

  countCall(userId: string): Promise<void> {
    return this.count(this.byAccount, userId);
  }

  countAnonymousCall(address: string): Promise<void> {
    return this.count(this.byAddress, address);
  }

  countErrorReport(address: string): Promise<void> {
    return this.count(this.errorReports, address);
  }

  private async count(limiter: RateLimiterMemory, key: string): Promise<void> {
    if (this.config.RATE_LIMITS === 'off') return;
    await limiter.consume(key).catch((spent: unknown) => {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      throw new Refusal('rate_limited', {
        retryAfterSeconds: Math.ceil(spent.msBeforeNext / 1000),
      });
    });
  }
}
