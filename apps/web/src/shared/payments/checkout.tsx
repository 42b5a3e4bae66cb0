import { formatPhone, MOBILE_PROVIDERS } from '@sanaga/domain';
import { Alert, Button, Flex } from 'antd';
import type { Payment } from '../../api/api.generated';
import { SupportContact } from '../account/support-contact';
import { useTexts } from './texts';
import { useProviderName } from './use-provider-name';
import { WalletField } from './wallet-field';

/** Whoever pays through a link is not told the number again. */
type Checkout = Pick<Payment, 'method' | 'failure' | 'redirectUrl'> &
  Partial<Pick<Payment, 'phoneNumber'>>;

export function goToProvider({ redirectUrl }: Pick<Checkout, 'redirectUrl'>): void {
  if (redirectUrl) window.location.assign(redirectUrl);
}

export function MtnNumberField() {
  const t = useTexts();
  return <WalletField label={t('checkout.mtnNumber')} hint={t('checkout.mtnHint')} />;
}

/** Where a provider's payment stands, while it is not paid. */
export function CheckoutNotice({ checkout }: { checkout: Checkout }) {
  const t = useTexts();
  const { method, failure, redirectUrl, phoneNumber } = checkout;
  const mobileProvider = MOBILE_PROVIDERS.find((each) => each === method) ?? null;
  const provider = useProviderName()({ mobileProvider });
  if (failure) {
    return (
      <Alert
        type="error"
        showIcon
        title={t('checkout.failed', { provider })}
        description={
          <>
            {t(`checkout.failures.${failure}`)}{' '}
            {(failure === 'mismatch' || failure === 'already_counted') && <SupportContact />}
          </>
        }
      />
    );
  }
  if (method === 'mtn_mobile_money') {
    return (
      <Alert
        type="info"
        showIcon
        title={t('checkout.approve')}
        description={
          phoneNumber
            ? t('checkout.approveText', { phone: formatPhone(phoneNumber) })
            : t('checkout.noPrompt')
        }
      />
    );
  }
  return (
    <Alert
      type="info"
      showIcon
      title={t('checkout.open', { provider })}
      description={
        <Flex vertical align="start" gap={8}>
          {t(redirectUrl ? 'checkout.openText' : 'checkout.opening')}
          {redirectUrl && <Button href={redirectUrl}>{t('checkout.continue')}</Button>}
        </Flex>
      }
    />
  );
}
