import { SetMetadata } from '@nestjs/common';
import type { EventContract, EventOf } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';

export const ON_EVENT = Symbol('ON_EVENT');

export type EventHandler<Contract extends EventContract = EventContract> = (
  event: EventOf<Contract>,
  tx: Transaction,
) => Promise<void>;

/**
 * Makes a provider's method apply an event, exactly once. It runs in the transaction that marks
 * the event as seen, so it must do nothing outside `tx`. Throwing has the event retried.
 */
export function OnEvent<Contract extends EventContract>(contract: Contract) {
  return <Method extends EventHandler<Contract>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    SetMetadata(ON_EVENT, contract)(target, key, descriptor);
  };
}
