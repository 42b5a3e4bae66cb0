import { invalid, type BooksPeriod } from '@sanaga/contracts';

export function requireOrdered({ from, to }: BooksPeriod): void {
  if (from && to && to < from) throw invalid({ to: { code: 'before_start' } });
}
