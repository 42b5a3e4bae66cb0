import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, gauge } from '@sanaga/service-kit';
import { BooksCheckRecord, THE_CHECK } from './books-check.entity.js';

/** Every replica reports the same last check. Before the first there is nothing to report. */
@Injectable()
export class BooksMetrics implements OnModuleInit {
  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    const last = () => this.database.manager.findOneByOrFail(BooksCheckRecord, THE_CHECK);
    gauge('sanaga_books_problems', 'Problems that the last books check found', async () => {
      const { checkedAt, problems } = await last();
      return checkedAt ? problems.length : undefined;
    });
    gauge('sanaga_books_checked_timestamp_seconds', 'When the last books check began', async () => {
      const { checkedAt } = await last();
      return checkedAt ? checkedAt.getTime() / 1000 : undefined;
    });
  }
}
