export * from './events.js';
export * from './exports.js';
export * from './outgoing.js';
export * from './overview.js';
export * from './requests.js';
export * from './transfers.js';
export * from './users.js';
