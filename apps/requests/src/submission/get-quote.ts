import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { getQuote, refuseIssues, type Quote, type QuoteQuery } from '@sanaga/contracts';
import { zoneFor } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { newOrder, quoteOf } from './new-order.js';
import { readPriceList } from './price-list.js';
import { readChoices } from './read-choices.js';

const NOBODY = { name: '', line1: '', city: '', phone: '' };

@Controller()
export class GetQuote {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(getQuote)
  async quote({ documents, delivery }: QuoteQuery): Promise<Quote> {
    const { types, ...prices } = await readPriceList(this.database.manager, documents);
    const { choices, issues } = readChoices(documents, types);
    const { method, country = '' } = delivery;
    if (method === 'courier' && !(country && zoneFor(prices.zones, country))) {
      issues['delivery.country'] = { code: country ? 'invalid_choice' : 'required' };
    }
    refuseIssues(issues);
    const address = method === 'courier' ? { ...NOBODY, country } : null;
    const id = randomUUID();
    const now = this.clock.now();
    return quoteOf(newOrder({ id, customerId: id, choices, address, ...prices, now }));
  }
}
