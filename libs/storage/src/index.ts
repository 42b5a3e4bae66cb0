export * from './file-intake.js';
export * from './file-links.js';
export * from './object-store.js';
export * from './storage.config.js';
export * from './storage.module.js';
export * from './user-files/1798190100000-create-user-files.js';
export * from './user-files/user-file.entity.js';
export * from './user-files/user-files.js';
