export * from './events.js';
export * from './profiles.js';
