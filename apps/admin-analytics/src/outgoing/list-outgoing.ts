import { Controller, type Type } from '@nestjs/common';
import {
  listAdminPayouts,
  listAdminRefunds,
  type AdminPayout,
  type AdminPayoutQuery,
  type AdminRefund,
  type AdminRefundQuery,
  type Page,
  type Person,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { readMatches } from '../search/read-matches.js';
import { agentIn, personIn } from '../search/search.js';
import { findPeople } from '../users/find-people.js';
import { PayoutCopy, RefundCopy, type Outgoing } from './outgoing.entity.js';

@Controller()
export class ListOutgoing {
  constructor(private readonly database: Database) {}

  @Handles(listAdminRefunds)
  listRefunds(query: AdminRefundQuery): Promise<Page<AdminRefund>> {
    return this.read(RefundCopy, personIn, query, ({ facts, phoneNumber }, recipient) => ({
      ...facts,
      phoneNumber,
      recipient,
    }));
  }

  @Handles(listAdminPayouts)
  listPayouts(query: AdminPayoutQuery): Promise<Page<AdminPayout>> {
    return this.read(
      PayoutCopy,
      agentIn,
      query,
      ({ facts, phoneNumber, adminNotes }, recipient) => ({
        ...facts,
        phoneNumber: phoneNumber ?? '',
        adminNotes,
        recipient,
      }),
    );
  }

  private async read<Row extends Outgoing, Item>(
    entity: Type<Row>,
    recipientIn: typeof agentIn,
    { status, ...sought }: AdminRefundQuery | AdminPayoutQuery,
    present: (row: Row, recipient: Person) => Item,
  ): Promise<Page<Item>> {
    const { manager } = this.database;
    const query = manager.createQueryBuilder(entity, 'outgoing');
    if (status) query.where({ status });
    const places = { text: 'search_text', links: recipientIn('outgoing.recipient_id') };
    const { items, nextCursor } = await readMatches(manager, query, places, sought);
    const recipientIds = items.map(({ recipientId }) => recipientId);
    const personOf = await findPeople(manager, recipientIds);
    return { items: items.map((row) => present(row, personOf(row.recipientId))), nextCursor };
  }
}
