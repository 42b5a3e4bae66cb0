import { Query } from '@nestjs/common';
import { AnalyticsQuery, getAnalytics } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class AnalyticsRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/analytics', getAnalytics)
  getAnalytics(@Query() query: AnalyticsQuery) {
    return this.bus.call(getAnalytics, query);
  }
}
