import { Alert, Form, type FormRule } from 'antd';
import {
  api,
  useGetShippingSettingsQuery,
  type ShippingSettings,
  type ZoneSetting,
} from '../../../api/api.generated';
import { CountrySelect } from '../../../shared/forms/country-select';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { AmountField, BilingualField, Row, WholeField } from '../editing/fields';
import { ListField } from '../editing/list-field';
import { SettingForm } from '../editing/setting-form';
import { useTexts } from '../texts';

function ZoneFields({ index }: { index: number }) {
  const t = useTexts();
  const { country } = useFormats();

  // The server refuses this too, but cannot say which country it is.
  const inNoOtherZone: FormRule = (form) => ({
    validator(_rule, countries: string[]) {
      const others = (form.getFieldValue('zones') as ZoneSetting[]).filter((_, at) => at !== index);
      const twice = countries.find((code) => others.some((zone) => zone.countries.includes(code)));
      return twice
        ? Promise.reject(new Error(t('zones.twice', { country: country(twice) })))
        : Promise.resolve();
    },
  });

  return (
    <>
      <BilingualField index={index} text="name" label={t('name')} max={100} />
      <Row>
        <AmountField name={[index, 'priceCents']} label={t('price')} />
        <WholeField name={[index, 'transitDays']} label={t('zones.transit')} max={90} unit="days" />
      </Row>
      <Form.Item
        name={[index, 'countries']}
        label={t('zones.countries')}
        rules={[inNoOtherZone]}
        required
      >
        <CountrySelect<string[]> mode="multiple" placeholder={t('zones.restOfWorld')} />
      </Form.Item>
    </>
  );
}

export function ZonesForm() {
  const t = useTexts();
  return (
    <QueryView query={useGetShippingSettingsQuery()}>
      {(saved) => (
        <SettingForm
          name="zones"
          title={t('zones.title')}
          text={t('zones.text')}
          saved={saved}
          mutation={api.endpoints.saveShippingSettings}
          toInput={(shippingSettings: ShippingSettings) => ({ shippingSettings })}
        >
          {saved.zones.length === 0 && (
            <Alert type="warning" showIcon title={t('zones.none')} style={{ marginBottom: 16 }} />
          )}
          <ListField
            name="zones"
            of="zone"
            blank={{ countries: [] }}
            min={1}
            max={50}
            isOrdered={false}
          >
            {(index) => <ZoneFields index={index} />}
          </ListField>
        </SettingForm>
      )}
    </QueryView>
  );
}
