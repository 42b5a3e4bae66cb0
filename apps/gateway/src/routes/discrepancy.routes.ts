import { Body, Param, Query } from '@nestjs/common';
import {
  ById,
  closeDiscrepancy,
  countDiscrepancies,
  DiscrepancyClosing,
  DiscrepancyQuery,
  listDiscrepancies,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class DiscrepancyRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/discrepancies', listDiscrepancies)
  listDiscrepancies(@Query() query: DiscrepancyQuery) {
    return this.bus.call(listDiscrepancies, query);
  }

  @Route('GET', 'admin/discrepancies/count', countDiscrepancies)
  countDiscrepancies() {
    return this.bus.call(countDiscrepancies, null);
  }

  @Route('POST', 'admin/discrepancies/:id/close', closeDiscrepancy)
  closeDiscrepancy(@Param() { id }: ById, @Body() body: DiscrepancyClosing) {
    return this.bus.call(closeDiscrepancy, { ...body, id });
  }
}
