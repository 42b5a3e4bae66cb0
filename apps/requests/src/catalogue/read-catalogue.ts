import { Controller } from '@nestjs/common';
import {
  listCouriers,
  listDocumentTypes,
  listShippingZones,
  wholeList,
  type Courier,
  type DocumentType,
  type Page,
  type ShippingZone,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { CourierRecord } from './courier.entity.js';
import { DocumentTypeRecord } from './document-type.entity.js';
import { ShippingZoneRecord } from './shipping-zone.entity.js';

const toDocumentType = ({ form, isActive, ...type }: DocumentTypeRecord): DocumentType => ({
  ...type,
  requiredFields: form.requiredFields,
  supportingDocuments: form.supportingDocuments,
});

@Controller()
export class ReadCatalogue {
  constructor(private readonly database: Database) {}

  @Handles(listDocumentTypes)
  async documentTypes(): Promise<Page<DocumentType>> {
    const types = await this.database.manager.find(DocumentTypeRecord, {
      where: { isActive: true },
      relations: { form: true },
      order: { name: 'ASC' },
    });
    return wholeList(types.map(toDocumentType));
  }

  @Handles(listShippingZones)
  async shippingZones(): Promise<Page<ShippingZone>> {
    const order = { priceCents: 'ASC' } as const;
    return wholeList(await this.database.manager.find(ShippingZoneRecord, { order }));
  }

  @Handles(listCouriers)
  async couriers(): Promise<Page<Courier>> {
    const couriers = await this.database.manager.find(CourierRecord, {
      order: { position: 'ASC' },
    });
    return wholeList(couriers.map(({ code, name }) => ({ code, name })));
  }
}
