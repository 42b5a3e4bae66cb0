export * from './file-intake.js';
export * from './object-store.js';
export * from './storage.config.js';
export * from './storage.module.js';
