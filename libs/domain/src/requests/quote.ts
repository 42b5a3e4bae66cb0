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
