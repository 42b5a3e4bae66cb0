export * from './agent-credit.js';
export * from './books.js';
export * from './events.js';
export * from './ledger.js';
export * from './payments.js';
export * from './refunds.js';
export * from './transfers.js';
