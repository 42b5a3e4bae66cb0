export * from './batch.js';
export * from './dice.js';
export * from './unless-production.js';
