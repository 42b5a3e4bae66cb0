export * from './data-export.js';
export * from './deletion.js';
