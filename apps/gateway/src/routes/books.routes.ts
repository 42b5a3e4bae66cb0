import { checkBooks } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

/** No topic: the check reads the whole ledger, so a live change must not set it off again. */
@Routes()
export class BooksRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/books/check', checkBooks)
  checkBooks() {
    return this.bus.call(checkBooks, null);
  }
}
