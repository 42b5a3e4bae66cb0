import {
  api,
  useGetAgentSettingsQuery,
  useGetWarningSettingsQuery,
  type AgentSettings,
  type WarningSettings,
} from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import { AmountField, Heading, TextField, WholeField } from '../editing/fields';
import { ListField } from '../editing/list-field';
import { SettingForm } from '../editing/setting-form';
import { useTexts } from '../texts';

export function AgentsForm() {
  const t = useTexts();
  return (
    <QueryView query={useGetAgentSettingsQuery()}>
      {(saved) => (
        <SettingForm
          name="agents"
          title={t('agents.title')}
          text={t('agents.text')}
          saved={saved}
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
        </SettingForm>
      )}
    </QueryView>
  );
}

export function WarningsForm() {
  const t = useTexts();
  return (
    <QueryView query={useGetWarningSettingsQuery()}>
      {(saved) => (
        <SettingForm
          name="warnings"
          title={t('warnings.title')}
          text={t('warnings.text')}
          saved={saved}
          mutation={api.endpoints.saveWarningSettings}
          toInput={(warningSettings: WarningSettings) => ({ warningSettings })}
        >
          <AmountField name="lowBalanceCents" label={t('warnings.lowBalance')} />
        </SettingForm>
      )}
    </QueryView>
  );
}
