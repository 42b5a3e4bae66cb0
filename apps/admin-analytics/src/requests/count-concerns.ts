import { Controller } from '@nestjs/common';
import { countConcerns, type ConcernCounts, type RequestConcern } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { IN_GROUP, IS_NOT_DELETED } from '../users/user-groups.js';
import { User } from '../users/user.entity.js';
import { requestsThatAre } from './request-filters.js';

/** Counts with the lists' own conditions, so that each count agrees with its list. */
@Controller()
export class CountConcerns {
  constructor(private readonly database: Database) {}

  @Handles(countConcerns)
  count(): Promise<ConcernCounts> {
    return this.database.snapshot(async (manager) => {
      const countOf = (concern: RequestConcern) => requestsThatAre(manager, concern).getCount();
      return {
        unscreened: await countOf('unscreened'),
        unclaimed: await countOf('unclaimed'),
        overdue: await countOf('overdue'),
        stalled: await countOf('stalled'),
        unobtainable: await countOf('unobtainable'),
        stranded: await countOf('stranded'),
        feeProposed: await countOf('feeProposed'),
        pausedAgents: await manager
          .createQueryBuilder(User, 'account')
          .where(IS_NOT_DELETED)
          .andWhere(IN_GROUP.paused)
          .getCount(),
      };
    });
  }
}
