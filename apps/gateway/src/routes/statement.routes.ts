import { Body, Param, Query, Req } from '@nestjs/common';
import {
  approveMatches,
  ById,
  deleteStatement,
  FindingQuery,
  getReconciliation,
  importStatement,
  listFindings,
  listStatements,
  NewStatement,
  PageQuery,
  previewStatementFile,
  StatementLayout,
  uploadStatementFile,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { CREATED, Route, Routes } from '../http/route.js';
import { TakesFile, Uploads } from '../http/uploads.js';

@Routes()
export class StatementFileRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly uploads: Uploads,
  ) {}

  @Route('POST', 'admin/statement-files', uploadStatementFile, CREATED)
  @TakesFile()
  async uploadStatementFile(@Req() request: FastifyRequest) {
    return this.bus.call(uploadStatementFile, await this.uploads.receive(request));
  }

  @Route('POST', 'admin/statement-files/:id/preview', previewStatementFile)
  previewStatementFile(@Param() { id }: ById, @Body() body: StatementLayout) {
    return this.bus.call(previewStatementFile, { ...body, id });
  }
}

@Routes('admin')
export class StatementRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', 'admin/statements', importStatement, CREATED)
  importStatement(@Body() body: NewStatement) {
    return this.bus.call(importStatement, body);
  }

  @Route('GET', 'admin/statements', listStatements)
  listStatements(@Query() query: PageQuery) {
    return this.bus.call(listStatements, query);
  }

  @Route('GET', 'admin/statements/:id', getReconciliation)
  getReconciliation(@Param() { id }: ById) {
    return this.bus.call(getReconciliation, { id });
  }

  @Route('GET', 'admin/statements/:id/findings', listFindings)
  listFindings(@Param() { id }: ById, @Query() query: FindingQuery) {
    return this.bus.call(listFindings, { ...query, id });
  }

  @Route('POST', 'admin/statements/:id/approve-matches', approveMatches)
  approveMatches(@Param() { id }: ById) {
    return this.bus.call(approveMatches, { id });
  }

  @Route('DELETE', 'admin/statements/:id', deleteStatement)
  deleteStatement(@Param() { id }: ById) {
    return this.bus.call(deleteStatement, { id });
  }
}
