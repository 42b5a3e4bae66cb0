import Stripe from 'stripe';
import { providerReason } from '../provider-reason.js';
import { PROVIDER_TIMEOUT_MS, ProviderRefusal } from '../provider.js';
import type { StripeConfig } from './stripe.config.js';

export function connectToStripe({ STRIPE_SECRET_KEY, STRIPE_BASE_URL }: StripeConfig): Stripe {
  const { hostname, port, protocol } = new URL(STRIPE_BASE_URL);
  return new Stripe(STRIPE_SECRET_KEY, {
    host: hostname,
    protocol: protocol === 'http:' ? 'http' : 'https',
    ...(port && { port }),
    timeout: PROVIDER_TIMEOUT_MS,
    maxNetworkRetries: 0,
    telemetry: false,
  });
}

export function rethrowAsRefusal(error: unknown): never {
  const { StripeInvalidRequestError, StripeCardError } = Stripe.errors;
  if (error instanceof StripeInvalidRequestError || error instanceof StripeCardError) {
    const code = error.code ?? error.type;
    throw new ProviderRefusal(code, providerReason(code, error.param, error.message));
  }
  throw error;
}
