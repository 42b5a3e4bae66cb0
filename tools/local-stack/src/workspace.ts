import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

// This code lies in tools/ of a clone, or in node_modules/@sanaga/ of an installed package.
const ABOVE = resolve(import.meta.dirname, '../../..');
const IS_INSTALLED = basename(ABOVE) === 'node_modules';
const ROOT = IS_INSTALLED ? dirname(ABOVE) : ABOVE;

export const inWorkspace = (...parts: string[]): string => join(ROOT, ...parts);

/** An installed package comes built. */
export const HAS_SOURCES = existsSync(inWorkspace('nx.json'));

/** An installed package's own folder may be read-only, and an upgrade replaces it. */
function userFolder(variable: string, standard: string): string {
  const chosen = process.env[variable] ?? '';
  return join(chosen === '' ? join(homedir(), standard) : chosen, 'sanaga');
}

export const DEFAULT_DATA_FOLDER = IS_INSTALLED
  ? userFolder('XDG_DATA_HOME', '.local/share')
  : inWorkspace('.data');

/** For what can be downloaded or made again. */
export const inCache = (...parts: string[]): string =>
  join(IS_INSTALLED ? userFolder('XDG_CACHE_HOME', '.cache') : ROOT, ...parts);

export const mainOf = (app: string): string => inWorkspace('apps', app, 'dist/main.js');

export const packageCommand = (name: string): string => inWorkspace('node_modules/.bin', name);
