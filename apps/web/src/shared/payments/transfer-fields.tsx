import { Form, Input } from 'antd';
import { ProviderField } from './provider-field';
import { useTexts } from './texts';
import { WalletField } from './wallet-field';

/** What an admin needs to find a mobile-money transfer on the provider's statement. */
export function TransferFields() {
  const t = useTexts();
  return (
    <>
      <ProviderField />
      <Form.Item
        name="transactionReference"
        label={t('form.reference')}
        rules={[{ required: true, whitespace: true, message: t('form.referenceRequired') }]}
      >
        <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
      </Form.Item>
      <WalletField label={t('form.phone')} hint={t('form.phoneHint')} />
    </>
  );
}
