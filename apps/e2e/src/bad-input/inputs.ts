import { randomUUID } from 'node:crypto';
import { uniqueEmail } from '@sanaga/testing';
import type { Schema } from './operations.js';

/** A field at any depth. In a list it is the first item. */
export interface Place {
  keys: string[];
  schema: Schema;
}

const childOf = (value: unknown, key: string): unknown =>
  (value as Record<string, unknown> | null | undefined)?.[key];

/** A value that fits `schema`, with its required fields and no others. */
export function exampleOf(schema: Schema): unknown {
  const { type, format, items, properties, required = [] } = schema;
  if (properties) {
    return Object.fromEntries(required.map((name) => [name, exampleOf(properties[name] ?? {})]));
  }
  if (items) return [exampleOf(items)];
  if (format === 'uuid') return randomUUID();
  if (format === 'email') return uniqueEmail();
  if (format === 'date') return '2026-01-15';
  if (format === 'int64') return 100_000;
  if (type === 'integer') return schema.minimum;
  if (type === 'boolean') return true;
  if (type === 'object') return {};
  return schema.enum?.[0] ?? schema.example ?? `Text ${randomUUID().slice(0, 8)}`;
}

/** An object whose keys are data has no fields in its schema, so those of `value` stand in. */
function fieldsOf({ items, properties, type }: Schema, value: unknown): [string, Schema][] {
  if (items) return [['0', items]];
  if (properties) return Object.entries(properties);
  return type === 'object' ? Object.keys(value ?? {}).map((key) => [key, {}]) : [];
}

export function placesIn(schema: Schema, value: unknown, parents: string[] = []): Place[] {
  return fieldsOf(schema, value).flatMap(([key, field]) => {
    const keys = [...parents, key];
    return [{ keys, schema: field }, ...placesIn(field, childOf(value, key), keys)];
  });
}

/** A copy of `value` with one field changed. What is missing on the way to it is made up. */
export function changedAt(
  [key, ...rest]: string[],
  schema: Schema,
  value: unknown,
  change: (valid: unknown) => unknown,
): unknown {
  const valid = value ?? exampleOf(schema);
  if (key === undefined) return change(valid);
  const field = schema.items ?? schema.properties?.[key] ?? {};
  const changed = changedAt(rest, field, childOf(valid, key), change);
  return Array.isArray(valid)
    ? [changed, ...(valid as unknown[]).slice(1)]
    : { ...(valid as object), [key]: changed };
}
