import { Controller } from '@nestjs/common';
import {
  getSiteContent,
  installSampleSiteContent,
  invalid,
  replaceSiteContent,
  type Actor,
  type SiteContent,
} from '@sanaga/contracts';
import { normalizePhone } from '@sanaga/domain';
import { Handles, Live, Outbox } from '@sanaga/messaging';
import { Database, isProduction, SetupError } from '@sanaga/service-kit';
import { SAMPLE_SITE_CONTENT } from './sample-site-content.js';
import { ONLY_ROW, SiteContentRow } from './site-content.entity.js';

const EMPTY: SiteContent = {
  isSample: false,
  customersServed: null,
  successRatePercent: null,
  countriesServed: null,
  testimonials: [],
  supportEmail: null,
  supportPhone: null,
  address: null,
};

@Controller()
export class EditSiteContent {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly live: Live,
  ) {}

  @Handles(getSiteContent)
  async get(): Promise<SiteContent> {
    const row = await this.database.manager.findOneBy(SiteContentRow, { id: ONLY_ROW });
    return row?.content ?? EMPTY;
  }

  @Handles(replaceSiteContent)
  async replace(typed: SiteContent, actor: Actor): Promise<SiteContent> {
    const supportPhone = typed.supportPhone ? normalizePhone(typed.supportPhone) : null;
    if (supportPhone === undefined) throw invalid({ supportPhone: { code: 'invalid_phone' } });
    const content = { ...EMPTY, ...typed, supportPhone };
    await this.database.transaction(async (tx) => {
      await tx.upsert(SiteContentRow, { id: ONLY_ROW, content }, ['id']);
      await this.outbox.audit(tx, 'site-content.replaced', actor.userId);
      this.live.announce(tx, 'site', 'admins');
    });
    return content;
  }

  @Handles(installSampleSiteContent)
  async installSamples(): Promise<null> {
    if (isProduction()) throw new SetupError('Demo data is refused in production mode');
    await this.database.manager
      .createQueryBuilder()
      .insert()
      .into(SiteContentRow)
      .values({ id: ONLY_ROW, content: SAMPLE_SITE_CONTENT })
      .orIgnore()
      .execute();
    return null;
  }
}
