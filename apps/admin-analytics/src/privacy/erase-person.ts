import { Injectable } from '@nestjs/common';
import { Erases, Live, type Erased } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';

const WITH_PHONES = [
  { table: 'deposits', owner: 'sender_id', noPhone: '' },
  { table: 'payments', owner: 'sender_id', noPhone: '' },
  { table: 'refunds', owner: 'recipient_id', noPhone: null },
  { table: 'payouts', owner: 'recipient_id', noPhone: null },
];

/** Leaves each row as its events now make it. An account's last event erases its `users` row. */
@Injectable()
export class ErasePerson {
  constructor(private readonly live: Live) {}

  @Erases()
  async erase(tx: Transaction, userId: string): Promise<Erased> {
    for (const { table, owner, noPhone } of WITH_PHONES) {
      await tx.query(
        `UPDATE ${table} SET phone_number = $2, admin_notes = NULL,
           search_text = array_to_string(array_remove(string_to_array(search_text, ' '), phone_number), ' ')
         WHERE ${owner} = $1`,
        [userId, noPhone],
      );
    }
    this.live.announce(tx, 'admin', 'admins');
    return {};
  }
}
