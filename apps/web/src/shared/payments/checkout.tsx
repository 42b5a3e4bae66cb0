import { formatPhone } from '@sanaga/domain';
import { Alert, Button, Flex } from 'antd';
import type { Deposit, Payment } from '../../api/api.generated';
import { SupportContact } from '../account/support-contact';
import { useTexts } from './texts';
import { useProviderName } from './use-provider-name';
import { WalletField } from './wallet-field';

type Checkout = Payment | Deposit;

export function goToProvider({ redirectUrl }: Checkout): void {
  if (redirectUrl) window.location.assign(redirectUrl);
}

export function MtnNumberField() {
  const t = useTexts();
  return <WalletField label={t('checkout.mtnNumber')} hint={t('checkout.mtnHint')} />;
}

/** Where a provider's payment stands, while it is not paid. */
export function CheckoutNotice({ checkout }: { checkout: Checkout }) {
  const t = useTexts();
  const provider = useProviderName()(checkout);
  const { failure, redirectUrl, phoneNumber } = checkout;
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
  if (phoneNumber) {
    return (
      <Alert
        type="info"
        showIcon
        title={t('checkout.approve')}
        description={t('checkout.approveText', { phone: formatPhone(phoneNumber) })}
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
