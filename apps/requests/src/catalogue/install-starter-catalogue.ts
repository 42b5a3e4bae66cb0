import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  addMissingStarterTypes,
  installStarterCatalogue,
  type DocumentType,
} from '@sanaga/contracts';
import { Handles, Live, lockSettings, Outbox } from '@sanaga/messaging';
import { Database, type Transaction } from '@sanaga/service-kit';
import { DocumentTypeRecord, FormVersion } from './document-type.entity.js';
import { requireRoomInCatalogue } from './editing/catalogue-limits.js';
import { documentTypeSetting } from './editing/document-type.setting.js';
import { ShippingZoneRecord } from './shipping-zone.entity.js';
import { missingStarterTypes } from './starter/missing-types.js';
import { STARTER_ZONES } from './starter/shipping-zones.js';

async function insertType(tx: Transaction, starter: DocumentType & { isActive: boolean }) {
  const { requiredFields, supportingDocuments, ...type } = starter;
  const form = { id: randomUUID(), requiredFields, supportingDocuments };
  await tx.insert(FormVersion, form);
  await tx.insert(DocumentTypeRecord, { ...type, form });
}

@Controller()
export class InstallStarterCatalogue {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly live: Live,
  ) {}

  @Handles(installStarterCatalogue)
  install(): Promise<null> {
    return this.database.transaction(async (tx) => {
      await lockSettings(tx);
      if (await tx.exists(DocumentTypeRecord)) return null;
      for (const type of missingStarterTypes([])) await insertType(tx, { ...type, isActive: true });
      if (await tx.exists(ShippingZoneRecord)) return null;
      const zones = STARTER_ZONES.map((zone) => ({ ...zone, id: randomUUID() }));
      await tx.insert(ShippingZoneRecord, zones);
      return null;
    });
  }

  /** They are retired, so that nothing is sold at an example price that no admin has seen. */
  @Handles(addMissingStarterTypes)
  addMissing(): Promise<{ added: string[] }> {
    return this.database.transaction(async (tx) => {
      await lockSettings(tx);
      const missing = missingStarterTypes(await tx.find(DocumentTypeRecord));
      for (const starter of missing) {
        const type = { ...starter, isActive: false };
        await insertType(tx, type);
        const facts = documentTypeSetting(type.id).factsOf(type);
        await this.outbox.audit(tx, 'document-type.created', type.id, facts);
      }
      await requireRoomInCatalogue(tx);
      this.live.announce(tx, 'settings', 'admins');
      return { added: missing.map(({ name }) => name) };
    });
  }
}
