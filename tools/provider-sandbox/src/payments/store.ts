import { LRUCache } from 'lru-cache';

/** The sandbox keeps its newest records, and forgets them all when it stops. */
export const newStore = <Value extends object>() => new LRUCache<string, Value>({ max: 10_000 });
