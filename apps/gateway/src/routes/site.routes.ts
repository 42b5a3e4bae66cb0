import { getAuthOptions, getSiteContent } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('site')
export class SiteRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'site-content', getSiteContent)
  getSiteContent() {
    return this.bus.call(getSiteContent, null);
  }

  @Route('GET', 'auth/options', getAuthOptions)
  getAuthOptions() {
    return this.bus.call(getAuthOptions, null);
  }
}
