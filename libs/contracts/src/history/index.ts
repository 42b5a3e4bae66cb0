export * from './bulk-load.js';
export * from './log.js';
export * from './people.js';
export * from './stories.js';
export * from './trails.js';
