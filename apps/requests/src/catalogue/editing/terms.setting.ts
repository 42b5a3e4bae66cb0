import { refuseIssues, type RequestSettings } from '@sanaga/contracts';
import { keyIssues, keyOf } from '@sanaga/domain';
import type { Setting } from '@sanaga/messaging';
import { currentSettings, Settings } from '../settings.entity.js';

export const termsSetting: Setting<Omit<RequestSettings, 'revision'>, RequestSettings> = {
  name: 'request-settings',
  shownIn: [
    { topic: 'catalogue', audience: 'everyone' },
    { topic: 'requests', audience: 'agents' },
  ],

  async read(manager) {
    const { onlyRow, ...figures } = await currentSettings(manager);
    return figures;
  },

  async write(tx, { revision, ...figures }) {
    const limit = 100 - figures.commissionPercent;
    const hubTowns = figures.hubTowns?.map((town) => town.trim());
    refuseIssues({
      ...(figures.platformPercent > limit && { platformPercent: { code: 'too_large', limit } }),
      ...keyIssues(hubTowns?.map(keyOf) ?? [], () => 'hubTowns'),
    });
    await tx.update(Settings, { onlyRow: true }, { ...figures, hubTowns });
  },

  factsOf: ({ hubTowns = [], ...figures }) => ({ ...figures, hubTowns: hubTowns.join(', ') }),
};
