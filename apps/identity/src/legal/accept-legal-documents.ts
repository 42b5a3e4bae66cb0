import { Controller } from '@nestjs/common';
import {
  acceptLegalDocuments,
  getLegalCompliance,
  listLegalDocuments,
  Refusal,
  wholeList,
  type Actor,
  type LegalAcceptance,
  type LegalCompliance,
  type LegalDocument,
  type LegalQuery,
  type Page,
} from '@sanaga/contracts';
import { contentLanguageOf } from '@sanaga/domain';
import { Handles, Live } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { acceptCurrentVersions, complianceOf } from './acceptances.js';
import { LegalDocumentRow } from './legal-document.entity.js';

@Controller()
export class AcceptLegalDocuments {
  constructor(
    private readonly database: Database,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  @Handles(listLegalDocuments)
  async list({ language = 'en' }: LegalQuery): Promise<Page<LegalDocument>> {
    const active = await this.database.manager.find(LegalDocumentRow, {
      where: { isActive: true },
      order: { documentType: 'DESC' },
    });
    return wholeList(
      active.map(({ id, documentType, version, effectiveDate, texts }) => ({
        id,
        documentType,
        version,
        effectiveDate,
        ...texts[contentLanguageOf(language)],
      })),
    );
  }

  @Handles(getLegalCompliance)
  compliance(_input: null, { userId }: Actor): Promise<LegalCompliance> {
    return complianceOf(this.database.manager, userId);
  }

  @Handles(acceptLegalDocuments)
  accept(shown: LegalAcceptance, { userId }: Actor): Promise<LegalCompliance> {
    return this.database.transaction(async (tx) => {
      await acceptCurrentVersions(tx, userId, this.clock.now());
      // Comparing afterwards also catches a version published a moment ago. A refusal rolls back.
      const compliance = await complianceOf(tx, userId);
      const isWhatWasShown =
        compliance.termsVersionAccepted === shown.termsVersion &&
        compliance.privacyVersionAccepted === shown.privacyVersion;
      if (!isWhatWasShown) throw new Refusal('legal_version_outdated');
      this.live.announce(tx, 'account', { userId });
      return compliance;
    });
  }
}
