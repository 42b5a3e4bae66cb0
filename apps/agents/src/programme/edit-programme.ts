import { Controller } from '@nestjs/common';
import {
  getAgentSettings,
  refuseIssues,
  saveAgentSettings,
  type AgentSettings,
} from '@sanaga/contracts';
import { keyIssues, keyOf } from '@sanaga/domain';
import { Handles, SettingEditor, type Setting } from '@sanaga/messaging';
import { City, offeredCities } from './city.entity.js';
import { readSettings, Settings } from './settings.entity.js';

const programmeSetting: Setting<Omit<AgentSettings, 'revision'>> = {
  name: 'agent-settings',
  shownIn: [],

  read: async (manager) => ({
    newAgentCapacity: (await readSettings(manager)).newAgentCapacity,
    cities: (await offeredCities(manager)).map((name) => ({ name })),
  }),

  async write(tx, { newAgentCapacity, cities }) {
    const keys = cities.map(({ name }) => keyOf(name));
    refuseIssues(keyIssues(keys, (index) => `cities.${index}.name`));

    await tx.update(Settings, { onlyRow: true }, { newAgentCapacity });
    await tx.deleteAll(City);
    await tx.insert(
      City,
      cities.map(({ name }, position) => ({ name, position })),
    );
  },

  factsOf: ({ newAgentCapacity, cities }) => ({
    newAgentCapacity,
    cities: cities.map(({ name }) => name).join(', '),
  }),
};

@Controller()
export class EditProgramme {
  constructor(private readonly editor: SettingEditor) {}

  @Handles(getAgentSettings)
  get(): Promise<AgentSettings> {
    return this.editor.read(programmeSetting);
  }

  @Handles(saveAgentSettings)
  save(input: AgentSettings): Promise<AgentSettings> {
    return this.editor.save(saveAgentSettings, programmeSetting, input);
  }
}
