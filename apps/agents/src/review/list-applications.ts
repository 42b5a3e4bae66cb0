import { Controller } from '@nestjs/common';
import {
  countApplications,
  listApplications,
  type ApplicationCounts,
  type ApplicationQuery,
  type ApplicationSummary,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, readPage } from '@sanaga/service-kit';
import { toSummary } from '../applications/application-views.js';
import { Application } from '../applications/application.entity.js';

@Controller()
export class ListApplications {
  constructor(private readonly database: Database) {}

  @Handles(listApplications)
  list({ status, ...page }: ApplicationQuery): Promise<Page<ApplicationSummary>> {
    const applications = this.database.manager.createQueryBuilder(Application, 'application');
    if (status) applications.where({ status });
    return readPage(applications, page, toSummary);
  }

  @Handles(countApplications)
  async count(): Promise<ApplicationCounts> {
    const [counts] = await this.database.manager.query<[ApplicationCounts]>(
      `SELECT count(*) FILTER (WHERE status = 'pending') AS pending,
              count(*) FILTER (WHERE status = 'approved') AS approved,
              count(*) FILTER (WHERE status = 'rejected') AS rejected,
              count(*) AS "all"
       FROM applications`,
    );
    return counts;
  }
}
