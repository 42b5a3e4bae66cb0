/** By nearest rank, so that it is always one of the values. */
export function percentile(values: number[], percent: number): number {
  const rank = Math.ceil((percent / 100) * values.length);
  const value = values.toSorted((a, b) => a - b)[rank - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export const median = (values: number[]): number => percentile(values, 50);
