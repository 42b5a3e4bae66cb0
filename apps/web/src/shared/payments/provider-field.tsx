import { MOBILE_PROVIDERS } from '@sanaga/domain';
import { Form, Radio } from 'antd';
import { useSharedTexts } from '../texts';
import { useTexts } from './texts';

export function ProviderField() {
  const t = useTexts();
  const shared = useSharedTexts();
  return (
    <Form.Item
      name="mobileProvider"
      label={t('form.provider')}
      rules={[{ required: true, message: t('form.providerRequired') }]}
    >
      <Radio.Group
        aria-label={t('form.provider')}
        options={MOBILE_PROVIDERS.map((value) => ({
          value,
          label: shared(`mobileProvider.${value}`),
        }))}
      />
    </Form.Item>
  );
}
