import type { ErrorCode } from '@sanaga/contracts';
import type { ApiClient } from '@sanaga/testing';
import type { Cast } from './cast.js';

/** What an operation needs, beyond its schema's example, for a call to succeed. */
export interface Scene {
  /** By default, the member of the cast whom the access rule names. */
  caller?: ApiClient;
  path?: Record<string, string>;
  query?: object;
  body?: object;
  headers?: Record<string, string>;
  /** The sample to upload. */
  file?: string;
  /** Too slow to set again after each accepted call, so later calls meet what that one left. */
  isKept?: boolean;
  /** Fewer spoiled calls than usual, where each takes long. */
  maxCalls?: number;
  /** Runs after each accepted call. */
  undo?: (reply: never) => Promise<unknown>;
  /** Stands for success where the call is not meant to succeed. */
  refusal?: ErrorCode;
  /** Success would upset other tests, so this field is made invalid in every call. */
  onlyField?: string;
}

/** By operation id. An operation that succeeds on its schema's example needs no entry. */
export type Scenes = Record<string, (cast: Cast) => Scene | Promise<Scene>>;

/** A scene about one thing, which is kept. */
export const about = ({ id }: { id: string }, rest: Scene = {}): Scene => ({
  path: { id },
  isKept: true,
  ...rest,
});
