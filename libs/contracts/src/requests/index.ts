export * from './assignment.js';
export * from './catalogue.js';
export * from './disputes.js';
export * from './events.js';
export * from './files.js';
export * from './request-views.js';
export * from './submission.js';
