export interface Tariff {
  priceCents: number;
  expressPriceCents: number;
  processingDays: number;
  expressProcessingDays: number;
}

export interface Quote {
  priceCents: number;
  expressCents: number;
  shippingCents: number;
  totalCents: number;
  processingDays: number;
}

/** A zone that lists no country covers the rest of the world. */
export function zoneFor<Zone extends { countries: readonly string[] }>(
  zones: readonly Zone[],
  country: string,
): Zone | undefined {
  return (
    zones.find((zone) => zone.countries.includes(country)) ??
    zones.find((zone) => zone.countries.length === 0)
  );
}

export function quoteFor(tariff: Tariff, zone: { priceCents: number }, express: boolean): Quote {
  const expressCents = express ? tariff.expressPriceCents : 0;
  return {
    priceCents: tariff.priceCents,
    expressCents,
    shippingCents: zone.priceCents,
    totalCents: tariff.priceCents + expressCents + zone.priceCents,
    processingDays: express ? tariff.expressProcessingDays : tariff.processingDays,
  };
}
