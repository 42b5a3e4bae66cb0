import { Check, Column, type ColumnOptions } from 'typeorm';

/** Milliseconds, as in JavaScript, so that a value survives a trip through a cursor. */
export const InstantColumn = (options: ColumnOptions = {}): PropertyDecorator =>
  Column({ type: 'timestamptz', precision: 3, ...options });

export const CentsColumn = (options: ColumnOptions = {}): PropertyDecorator =>
  Column({ type: 'bigint', ...options });

export const CheckWholeFrancs = (name: string, ...columns: string[]): ClassDecorator =>
  Check(name, columns.map((column) => `${column} >= 0 AND ${column} % 100 = 0`).join(' AND '));

export const CheckOneOf = (
  name: string,
  column: string,
  values: readonly string[],
): ClassDecorator =>
  Check(name, `${column} IN (${values.map((value) => `'${value}'`).join(', ')})`);
