export * from './events.js';
export * from './internal.js';
export * from './profile.js';
export * from './sign-in.js';
export * from './sign-up.js';
