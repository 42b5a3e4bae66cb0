import { Body } from '@nestjs/common';
import { getAuthOptions, getSiteContent, replaceSiteContent, SiteContent } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('site')
export class SiteRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'site-content', getSiteContent)
  getSiteContent() {
    return this.bus.call(getSiteContent, null);
  }

  @Route('PUT', 'admin/site-content', replaceSiteContent)
  replaceSiteContent(@Body() body: SiteContent) {
    return this.bus.call(replaceSiteContent, body);
  }

  @Route('GET', 'auth/options', getAuthOptions)
  getAuthOptions() {
    return this.bus.call(getAuthOptions, null);
  }
}
