import { Controller } from '@nestjs/common';
import { getWarningSettings, saveWarningSettings, type WarningSettings } from '@sanaga/contracts';
import { Handles, SettingEditor, type Setting } from '@sanaga/messaging';
import { readSettings, Settings } from './settings.entity.js';

const warningSetting: Setting<Omit<WarningSettings, 'revision'>> = {
  name: 'warning-settings',
  shownIn: [{ topic: 'admin', audience: 'admins' }],
  read: async (manager) => ({ lowBalanceCents: (await readSettings(manager)).lowBalanceCents }),
  write: (tx, { lowBalanceCents }) => tx.update(Settings, { onlyRow: true }, { lowBalanceCents }),
  factsOf: (figures) => figures,
};

@Controller()
export class EditWarnings {
  constructor(private readonly editor: SettingEditor) {}

  @Handles(getWarningSettings)
  get(): Promise<WarningSettings> {
    return this.editor.read(warningSetting);
  }

  @Handles(saveWarningSettings)
  save(input: WarningSettings): Promise<WarningSettings> {
    return this.editor.save(saveWarningSettings, warningSetting, input);
  }
}
