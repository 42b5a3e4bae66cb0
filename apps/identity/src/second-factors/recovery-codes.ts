import { randomInt } from 'node:crypto';
import type { Transaction } from '@sanaga/service-kit';
import { hashOf } from '../identity-secrets.js';
import { RecoveryCode } from './recovery-code.entity.js';

const CODES_PER_ACCOUNT = 10;
/** Without the characters that look alike. Sixteen of them make 80 bits. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export const normalizeCode = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

const hashOfCode = (code: string): string => hashOf(normalizeCode(code));

const newGroup = (): string =>
  Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

const newCode = (): string => Array.from({ length: 4 }, newGroup).join('-');

/** Replaces the user's earlier codes. */
export async function issueRecoveryCodes(tx: Transaction, userId: string): Promise<string[]> {
  const codes = Array.from({ length: CODES_PER_ACCOUNT }, newCode);
  await tx.delete(RecoveryCode, { userId });
  await tx.insert(
    RecoveryCode,
    codes.map((code) => ({ userId, codeHash: hashOfCode(code) })),
  );
  return codes;
}

export async function spendRecoveryCode(
  tx: Transaction,
  userId: string,
  typed: string,
): Promise<boolean> {
  const { affected } = await tx.delete(RecoveryCode, { userId, codeHash: hashOfCode(typed) });
  return affected === 1;
}
