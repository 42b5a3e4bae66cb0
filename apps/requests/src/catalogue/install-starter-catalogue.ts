import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { installStarterCatalogue } from '@sanaga/contracts';
import { Handles, lockSettings } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { DocumentTypeRecord } from './document-type.entity.js';
import { ShippingZoneRecord } from './shipping-zone.entity.js';
import { addStarterTypes } from './starter/add-starter-types.js';
import { STARTER_ZONES } from './starter/shipping-zones.js';

@Controller()
export class InstallStarterCatalogue {
  constructor(private readonly database: Database) {}

  @Handles(installStarterCatalogue)
  install(): Promise<null> {
    return this.database.transaction(async (tx) => {
      await lockSettings(tx);
      if (await tx.exists(DocumentTypeRecord)) return null;
      await addStarterTypes(tx);
      if (await tx.exists(ShippingZoneRecord)) return null;
      const zones = STARTER_ZONES.map((zone) => ({ ...zone, id: randomUUID() }));
      await tx.insert(ShippingZoneRecord, zones);
      return null;
    });
  }
}
