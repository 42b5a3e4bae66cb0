import { Query } from '@nestjs/common';
import { AdminUserQuery, CsvQuery, listAdminUsers } from '@sanaga/contracts';
import { USERS } from '../csv/back-office.sheets.js';
import { CsvExports, CsvRoute } from '../csv/csv-exports.js';
import { Routes } from '../http/route.js';

@Routes()
export class BackOfficeExportRoutes {
  constructor(private readonly csv: CsvExports) {}

  @CsvRoute(USERS)
  exportUsers(@Query() query: AdminUserQuery, @Query() format: CsvQuery) {
    return this.csv.stream(USERS, listAdminUsers, query, format);
  }
}
