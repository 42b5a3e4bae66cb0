import { Controller } from '@nestjs/common';
import {
  countRequests,
  listRequests,
  type Actor,
  type Page,
  type RequestCounts,
  type RequestListQuery,
  type RequestSummary,
} from '@sanaga/contracts';
import { foldText } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { containing, Database, readPage } from '@sanaga/service-kit';
import { Like } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { countByStatus } from './count-by-status.js';
import { toSummary } from './request-views.js';

@Controller()
export class CustomerLists {
  constructor(private readonly database: Database) {}

  @Handles(listRequests)
  list({ status, search, ...page }: RequestListQuery, actor: Actor): Promise<Page<RequestSummary>> {
    const query = this.database.manager.createQueryBuilder(DocumentRequest, 'request').where({
      customerId: actor.userId,
      ...(status && { status }),
      ...(search && { searchText: Like(containing(foldText(search).replace(/^#/, ''))) }),
    });
    return readPage(query, page, toSummary);
  }

  @Handles(countRequests)
  async count(_input: null, actor: Actor): Promise<RequestCounts> {
    const counts = await countByStatus(this.database.manager, 'customer_id', actor.userId);
    const { total, pending, active, delivered } = counts;
    return { total, pending, processing: active, completed: delivered };
  }
}
