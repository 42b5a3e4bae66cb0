import {
  api,
  useGetAgentSettingsQuery,
  useGetWarningSettingsQuery,
  type AgentSettings,
  type WarningSettings,
} from '../../../api/api.generated';
import { AmountField, Heading, TextField, WholeField } from '../editing/fields';
import { ListField } from '../editing/list-field';
import { LoadedSettingForm } from '../editing/setting-form';
import { useTexts } from '../texts';

export function AgentsForm() {
  const t = useTexts();
  return (
    <LoadedSettingForm
      name="agents"
      title={t('agents.title')}
      text={t('agents.text')}
      query={useGetAgentSettingsQuery()}
      mutation={api.endpoints.saveAgentSettings}
      toInput={(agentSettings: AgentSettings) => ({ agentSettings })}
    >
      <WholeField
        name="newAgentCapacity"
        label={t('agents.capacity')}
        hint={t('agents.capacityHint')}
        max={100}
      />
      <Heading>{t('agents.cities')}</Heading>
      <ListField name="cities" of="city" blank={{}} min={1} max={100}>
        {(index) => <TextField name={[index, 'name']} label={t('name')} max={100} />}
      </ListField>
    </LoadedSettingForm>
  );
}

export function WarningsForm() {
  const t = useTexts();
  return (
    <LoadedSettingForm
      name="warnings"
      title={t('warnings.title')}
      text={t('warnings.text')}
      query={useGetWarningSettingsQuery()}
      mutation={api.endpoints.saveWarningSettings}
      toInput={(warningSettings: WarningSettings) => ({ warningSettings })}
    >
      <AmountField name="lowBalanceCents" label={t('warnings.lowBalance')} />
    </LoadedSettingForm>
  );
}
