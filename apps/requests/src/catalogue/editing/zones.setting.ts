import { randomUUID } from 'node:crypto';
import { refuseIssues, type ZoneSetting } from '@sanaga/contracts';
import { countryCodes, keyIssues, keyOf, type FieldIssues } from '@sanaga/domain';
import type { Setting } from '@sanaga/messaging';
import { IsNull } from 'typeorm';
import { DocumentTypeRecord } from '../document-type.entity.js';
import { ShippingZoneRecord } from '../shipping-zone.entity.js';

/** Every country must fall in exactly one zone. */
function coverageIssues(zones: ZoneSetting[]): FieldIssues {
  const restOfWorld = zones.findIndex(({ countries }) => countries.length === 0);
  const issues: FieldIssues = restOfWorld < 0 ? { zones: { code: 'countries_uncovered' } } : {};
  const known = new Set(countryCodes());
  const taken = new Set<string>();
  for (const [index, { countries }] of zones.entries()) {
    const path = `zones.${index}.countries`;
    if (countries.length === 0 && index !== restOfWorld) issues[path] = { code: 'required' };
    for (const country of countries) {
      if (!known.has(country)) issues[path] = { code: 'invalid_choice' };
      if (taken.has(country)) issues[path] = { code: 'already_used' };
      taken.add(country);
    }
  }
  return issues;
}

export const zonesSetting: Setting<{ zones: ZoneSetting[] }> = {
  name: 'shipping-zones',
  shownIn: [{ topic: 'catalogue', audience: 'everyone' }],

  async read(manager) {
    const order = { priceCents: 'ASC', name: 'ASC' } as const;
    const zones = await manager.find(ShippingZoneRecord, { order });
    return {
      zones: zones.map(({ id, translations, ...zone }) => ({
        ...zone,
        translations: { fr: { name: translations.fr?.name ?? zone.name } },
      })),
    };
  },

  async write(tx, { zones }) {
    const names = zones.map(({ name }) => keyOf(name));
    const issues = {
      ...keyIssues(names, (index) => `zones.${index}.name`),
      ...coverageIssues(zones),
    };
    if (
      await tx.existsBy(DocumentTypeRecord, { isActive: true, priceCents: 0, followUp: IsNull() })
    ) {
      for (const [index, { priceCents }] of zones.entries()) {
        if (priceCents === 0) issues[`zones.${index}.priceCents`] = { code: 'zero_total' };
      }
    }
    refuseIssues(issues);

    await tx.deleteAll(ShippingZoneRecord);
    await tx.insert(
      ShippingZoneRecord,
      zones.map((zone) => ({ ...zone, id: randomUUID() })),
    );
  },

  factsOf: ({ zones }) =>
    Object.fromEntries(
      zones.flatMap(({ name, priceCents, transitDays, countries }): [string, string | number][] => [
        [`${keyOf(name)}.priceCents`, priceCents],
        [`${keyOf(name)}.transitDays`, transitDays],
        [`${keyOf(name)}.countries`, countries.join(' ')],
      ]),
    ),
};
