import { MtnConfig } from './mtn/mtn.config.js';
import { OrangeConfig } from './orange/orange.config.js';
import { loadProviderConfig } from './provider-config.js';
import { StripeConfig } from './stripe/stripe.config.js';

const site = { PUBLIC_URL: 'https://sanaga.example' };
const LIVE = {
  STRIPE_: [StripeConfig, { STRIPE_SECRET_KEY: 'sk_live_a', STRIPE_WEBHOOK_SECRET: 'whsec_a' }],
  MTN_: [
    MtnConfig,
    {
      MTN_COLLECTION_SUBSCRIPTION_KEY: 'a',
      MTN_COLLECTION_API_USER: 'b',
      MTN_COLLECTION_API_KEY: 'c',
    },
  ],
  ORANGE_: [
    OrangeConfig,
    { ORANGE_CLIENT_ID: 'a', ORANGE_CLIENT_SECRET: 'b', ORANGE_MERCHANT_KEY: 'c' },
  ],
} as const;

const load = (prefix: string, changes = {}) =>
  loadProviderConfig(LIVE[prefix][0], prefix, { ...site, ...LIVE[prefix][1], ...changes });

test.each(Object.keys(LIVE))('%s* settings switch their provider on', (prefix) => {
  expect(loadProviderConfig(LIVE[prefix][0], prefix, site)).toBeNull();
  expect(load(prefix)).toMatchObject(LIVE[prefix][1]);
});

test('half a provider’s settings stop the service, naming what is missing', () => {
  expect(() => load('STRIPE_', { STRIPE_WEBHOOK_SECRET: '' })).toThrow('STRIPE_WEBHOOK_SECRET');
});

test.each([
  ['STRIPE_', { STRIPE_SECRET_KEY: 'sk_test_a' }],
  ['STRIPE_', { STRIPE_BASE_URL: 'http://127.0.0.1:1' }],
  ['MTN_', { MTN_BASE_URL: 'http://127.0.0.1:1/mtn' }],
  ['MTN_', { MTN_TARGET_ENVIRONMENT: 'sandbox' }],
  ['ORANGE_', { ORANGE_BASE_URL: 'http://127.0.0.1:1/orange' }],
  ['ORANGE_', { ORANGE_ENVIRONMENT: 'dev' }],
])('only local mode accepts %s* with %j', (prefix, sandbox) => {
  expect(() => load(prefix, sandbox)).toThrow('production mode refuses');
  expect(load(prefix, { ...sandbox, SANAGA_MODE: 'local' })).toMatchObject(sandbox);
});
