import { invalid, type RequestSettings } from '@sanaga/contracts';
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
    if (figures.platformPercent > limit) {
      throw invalid({ platformPercent: { code: 'too_large', limit } });
    }
    await tx.update(Settings, { onlyRow: true }, figures);
  },

  factsOf: ({ hubTowns = [], ...figures }) => ({ ...figures, hubTowns: hubTowns.join(', ') }),
};
