import {
  getAdvertisedTerms,
  listCouriers,
  listCoveredTowns,
  listDepositNumbers,
  listDocumentTypes,
  listShippingZones,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('catalogue')
export class CatalogueRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'document-types', listDocumentTypes)
  listDocumentTypes() {
    return this.bus.call(listDocumentTypes, null);
  }

  @Route('GET', 'advertised-terms', getAdvertisedTerms)
  getAdvertisedTerms() {
    return this.bus.call(getAdvertisedTerms, null);
  }

  @Route('GET', 'shipping-zones', listShippingZones)
  listShippingZones() {
    return this.bus.call(listShippingZones, null);
  }

  @Route('GET', 'covered-towns', listCoveredTowns)
  listCoveredTowns() {
    return this.bus.call(listCoveredTowns, null);
  }

  @Route('GET', 'couriers', listCouriers)
  listCouriers() {
    return this.bus.call(listCouriers, null);
  }

  @Route('GET', 'deposit-numbers', listDepositNumbers)
  listDepositNumbers() {
    return this.bus.call(listDepositNumbers, null);
  }
}
