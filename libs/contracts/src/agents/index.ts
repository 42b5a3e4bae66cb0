export * from './application-review.js';
export * from './application-state.js';
export * from './events.js';
export * from './profiles.js';
export * from './registration.js';
export * from './settings.js';
