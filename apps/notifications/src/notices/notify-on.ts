import { Injectable, type Type } from '@nestjs/common';
import type { EventContract, EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import type { Notice } from './notice.js';
import { Notifier } from './notifier.js';

/** Makes the provider that turns each event of one type into its notices. */
export function notifyOn<Contract extends EventContract>(
  contract: Contract,
  noticesOf: (event: EventOf<Contract>) => (Notice | false | null | undefined)[],
): Type {
  @Injectable()
  class NotifyOnEvent {
    constructor(private readonly notifier: Notifier) {}

    @OnEvent(contract)
    async apply(event: EventOf<Contract>, tx: Transaction): Promise<void> {
      const notices = noticesOf(event).filter((notice) => !!notice);
      await this.notifier.notify(tx, notices, new Date(event.occurredAt));
    }
  }
  return NotifyOnEvent;
}
