import { Controller } from '@nestjs/common';
import {
  countRequests,
  DEFAULT_PAGE_SIZE,
  listRequests,
  type Actor,
  type Page,
  type RequestCounts,
  type RequestListQuery,
  type RequestSummary,
} from '@sanaga/contracts';
import { foldText } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { containing, Database, prepared, readPage, toPage } from '@sanaga/service-kit';
import { Like } from 'typeorm';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { countByStatus } from './count-by-status.js';
import { toSummary, type Summarised } from './request-views.js';

/** The most frequent call of all. The benchmark's floor has a copy. */
const NEWEST = prepared(`
  SELECT id, document_type AS "documentType", town, express, status, created_at AS "createdAt",
         estimated_completion_date AS "estimatedCompletionDate",
         payment_status AS "paymentStatus", total_cents AS "totalCents",
         is_disputed AS "isDisputed", is_frozen AS "isFrozen", certified_at AS "certifiedAt",
         missed_due_date AS "missedDueDate", information_asked_at AS "informationAskedAt",
         reported_unobtainable_at AS "reportedUnobtainableAt"
  FROM document_requests WHERE customer_id = $1 ORDER BY created_at DESC, id DESC LIMIT $2`);

@Controller()
export class CustomerLists {
  constructor(private readonly database: Database) {}

  @Handles(listRequests)
  list({ status, search, ...page }: RequestListQuery, actor: Actor): Promise<Page<RequestSummary>> {
    if (!status && !search && !page.cursor) return this.newest(actor, page.limit);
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

  private async newest(
    { userId }: Actor,
    limit = DEFAULT_PAGE_SIZE,
  ): Promise<Page<RequestSummary>> {
    const rows = await this.database.manager.query<Summarised[]>(NEWEST, [userId, limit + 1]);
    return toPage(rows, limit, toSummary);
  }
}
