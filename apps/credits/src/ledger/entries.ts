import type { FlooredAccountKind, PlatformAccountKind, PostedEntry } from '@sanaga/contracts';

export type AccountName = PlatformAccountKind | [kind: FlooredAccountKind, ownerId: string];

export function credit(account: AccountName, amountCents: number): PostedEntry {
  const [accountKind, ownerId] = typeof account === 'string' ? [account, null] : account;
  return { accountKind, ownerId, amountCents };
}

export const debit = (account: AccountName, amountCents: number): PostedEntry =>
  credit(account, -amountCents);

const lockKey = ({ accountKind, ownerId }: PostedEntry): string =>
  `${accountKind} ${ownerId ?? ''}`;

/** Every transfer locks its accounts in this order, so two transfers cannot deadlock. */
export const inLockOrder = (entries: PostedEntry[]): PostedEntry[] =>
  entries.toSorted((a, b) => (lockKey(a) < lockKey(b) ? -1 : 1));
