import { Controller } from '@nestjs/common';
import {
  checkBooks,
  getLastBooksCheck,
  type BooksReport,
  type LastBooksCheck,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { BooksCheckRecord, THE_CHECK } from './books-check.entity.js';
import { BooksWatch } from './books-watch.js';

@Controller()
export class CheckBooks {
  constructor(
    private readonly database: Database,
    private readonly watch: BooksWatch,
  ) {}

  @Handles(checkBooks)
  check(): Promise<BooksReport> {
    return this.watch.check();
  }

  @Handles(getLastBooksCheck)
  async getLast(): Promise<LastBooksCheck> {
    const last = await this.database.manager.findOneByOrFail(BooksCheckRecord, THE_CHECK);
    return {
      checkedAt: last.checkedAt?.toISOString() ?? null,
      problems: last.problems,
      nextCheckAt: last.nextCheckAt.toISOString(),
    };
  }
}
