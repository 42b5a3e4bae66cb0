export * from './batch.js';
export * from './bulk-load.js';
export { copyOf, writeCopy } from './copy.js';
export * from './dice.js';
export * from './set-check.js';
export * from './unless-production.js';
