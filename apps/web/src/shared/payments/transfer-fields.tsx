import { MOBILE_PROVIDERS, normalizeCameroonPhone } from '@sanaga/domain';
import { Form, Input, Radio } from 'antd';
import { mustSatisfy } from '../forms/must-satisfy';
import { useSharedTexts } from '../texts';
import { useTexts } from './texts';

/** What an admin needs to find a mobile-money transfer on the provider's statement. */
export function TransferFields() {
  const t = useTexts();
  const shared = useSharedTexts();
  return (
    <>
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
      <Form.Item
        name="transactionReference"
        label={t('form.reference')}
        rules={[{ required: true, whitespace: true, message: t('form.referenceRequired') }]}
      >
        <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
      </Form.Item>
      <Form.Item
        name="phoneNumber"
        label={t('form.phone')}
        extra={t('form.phoneHint')}
        rules={[mustSatisfy(normalizeCameroonPhone, t('form.phoneRequired'))]}
      >
        <Input type="tel" autoComplete="tel" />
      </Form.Item>
    </>
  );
}
