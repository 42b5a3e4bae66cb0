import { MOBILE_PROVIDERS } from '@sanaga/domain';
import { Form, Select } from 'antd';
import { api, useGetDepositSettingsQuery, type DepositSettings } from '../../../api/api.generated';
import { useSharedTexts } from '../../../shared/texts';
import { AmountField, Heading, Row, TextField } from '../editing/fields';
import { ListField } from '../editing/list-field';
import { LoadedSettingForm } from '../editing/setting-form';
import { useTexts } from '../texts';

export function DepositsForm() {
  const t = useTexts();
  const shared = useSharedTexts();
  const providers = MOBILE_PROVIDERS.map((value) => ({
    value,
    label: shared(`mobileProvider.${value}`),
  }));
  return (
    <LoadedSettingForm
      name="deposits"
      title={t('deposits.title')}
      text={t('deposits.text')}
      query={useGetDepositSettingsQuery()}
      mutation={api.endpoints.saveDepositSettings}
      toInput={(depositSettings: DepositSettings) => ({ depositSettings })}
    >
      <ListField name="numbers" of="number" blank={{}} max={providers.length} isOrdered={false}>
        {(index) => (
          <Row>
            <Form.Item
              name={[index, 'mobileProvider']}
              label={t('deposits.provider')}
              rules={[{ required: true }]}
            >
              <Select options={providers} virtual={false} />
            </Form.Item>
            <TextField name={[index, 'phoneNumber']} label={t('phone')} />
            <TextField name={[index, 'accountName']} label={t('deposits.accountName')} />
          </Row>
        )}
      </ListField>
      <Heading>{t('deposits.bounds')}</Heading>
      <Row>
        <AmountField name="minDepositCents" label={t('deposits.min')} />
        <AmountField name="maxDepositCents" label={t('deposits.max')} />
      </Row>
    </LoadedSettingForm>
  );
}
