import { join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../../..');

export const inWorkspace = (...parts: string[]): string => join(ROOT, ...parts);

export const mainOf = (app: string): string => inWorkspace('apps', app, 'dist/main.js');

export const packageCommand = (name: string): string => inWorkspace('node_modules/.bin', name);
