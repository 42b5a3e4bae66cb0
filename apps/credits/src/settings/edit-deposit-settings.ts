import { Controller } from '@nestjs/common';
import {
  getDepositSettings,
  refuseIssues,
  saveDepositSettings,
  type DepositSettings,
} from '@sanaga/contracts';
import { keyIssues } from '@sanaga/domain';
import { Handles, SettingEditor, type Setting } from '@sanaga/messaging';
import { PlatformNumber } from './platform-number.entity.js';
import { readSettings, Settings } from './settings.entity.js';

const depositSetting: Setting<Omit<DepositSettings, 'revision'>> = {
  name: 'deposit-settings',
  shownIn: [
    { topic: 'catalogue', audience: 'everyone' },
    { topic: 'credits', audience: 'agents' },
  ],

  async read(manager) {
    const { minDepositCents, maxDepositCents } = await readSettings(manager);
    const numbers = await manager.find(PlatformNumber, { order: { mobileProvider: 'ASC' } });
    return { minDepositCents, maxDepositCents, numbers };
  },

  async write(tx, { minDepositCents, maxDepositCents, numbers }) {
    const providers = numbers.map(({ mobileProvider }) => mobileProvider);
    refuseIssues({
      ...(maxDepositCents < minDepositCents && {
        maxDepositCents: { code: 'too_small', limit: minDepositCents },
      }),
      ...keyIssues(providers, (index) => `numbers.${index}.mobileProvider`),
    });

    await tx.update(Settings, { onlyRow: true }, { minDepositCents, maxDepositCents });
    await tx.deleteAll(PlatformNumber);
    await tx.insert(PlatformNumber, numbers);
  },

  factsOf: ({ numbers, ...bounds }) => ({
    ...bounds,
    ...Object.fromEntries(numbers.map((number) => [number.mobileProvider, number.phoneNumber])),
  }),
};

@Controller()
export class EditDepositSettings {
  constructor(private readonly editor: SettingEditor) {}

  @Handles(getDepositSettings)
  get(): Promise<DepositSettings> {
    return this.editor.read(depositSetting);
  }

  @Handles(saveDepositSettings)
  save(input: DepositSettings): Promise<DepositSettings> {
    return this.editor.save(saveDepositSettings, depositSetting, input);
  }
}
