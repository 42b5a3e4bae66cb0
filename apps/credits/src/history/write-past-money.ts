import { Controller } from '@nestjs/common';
import { found, sumPastDays, writePastMoney, type MoneyChapter } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { SumDays } from '../books/sum-days.job.js';
import { PayoutNumberRecord } from '../payouts/payout-number.entity.js';
import { PastAgent } from './past-agent.js';
import { PastBooks } from './past-books.js';
import { PastEscrow } from './past-escrow.js';

@Controller()
export class WritePastMoney {
  constructor(
    private readonly database: Database,
    private readonly days: SumDays,
  ) {}

  @Handles(writePastMoney)
  async write({ trails, purses, adminId, untilMs }: MoneyChapter): Promise<null> {
    const books = new PastBooks(found(trails[0]).requestId, adminId, untilMs);
    const agents = new Map(purses.map((purse) => [purse.agentId, new PastAgent(books, purse)]));
    const agentOf = (agentId: string) => found(agents.get(agentId));
    for (const trail of trails) new PastEscrow(books, trail, agentOf).plan();
    for (const { agentId, endsWaiting } of purses) if (endsWaiting) agentOf(agentId).planEnding();
    books.agenda.run();

    const numbers = [...agents.values()].map(({ earnings }) => earnings.payoutNumber);
    await this.database.transaction(async (tx) => {
      await books.save(tx);
      // A demo agent may have set a number already.
      await tx
        .createQueryBuilder()
        .insert()
        .into(PayoutNumberRecord)
        .values(numbers)
        .orIgnore()
        .execute();
    });
    return null;
  }

  @Handles(sumPastDays)
  async sumDays(): Promise<null> {
    while (await this.days.sumNewEntries());
    return null;
  }
}
