import { SetMetadata } from '@nestjs/common';
import type { Transaction } from '@sanaga/service-kit';

export const ERASES = Symbol('ERASES');

export interface Erased {
  /** Stored replies that show one of these records are erased too, whoever they were for. */
  recordIds?: string[];
  /** Runs after the commit, because storage cannot join a transaction. */
  removeFiles?: () => Promise<void>;
}

export type Eraser = (tx: Transaction, userId: string) => Promise<Erased>;

/** Makes a provider's method erase a deleted user from its service. It is run more than once. */
export function Erases() {
  return <Method extends Eraser>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(ERASES, true)(target, key, descriptor);
  };
}
