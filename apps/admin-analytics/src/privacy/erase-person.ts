import { Injectable } from '@nestjs/common';
import { Erases, Live, type Erased } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';

const WITHOUT_PHONE = `search_text = trim(replace(search_text || ' ', phone_number || ' ', ''))`;

/** Leaves each row as its events now make it. An account's last event erases its `users` row. */
@Injectable()
export class ErasePerson {
  constructor(private readonly live: Live) {}

  @Erases()
  async erase(tx: Transaction, userId: string): Promise<Erased> {
    for (const table of ['deposits', 'payments']) {
      await tx.query(
        `UPDATE ${table} SET ${WITHOUT_PHONE} WHERE sender_id = $1 AND phone_number <> ''`,
        [userId],
      );
      await tx.query(
        `UPDATE ${table} SET phone_number = '', admin_notes = NULL WHERE sender_id = $1`,
        [userId],
      );
    }
    for (const table of ['refunds', 'payouts']) {
      await tx.query(
        `UPDATE ${table} SET ${WITHOUT_PHONE} WHERE recipient_id = $1 AND phone_number <> ''`,
        [userId],
      );
      await tx.query(
        `UPDATE ${table} SET phone_number = NULL, admin_notes = NULL WHERE recipient_id = $1`,
        [userId],
      );
    }
    this.live.announce(tx, 'admin', 'admins');
    return {};
  }
}
