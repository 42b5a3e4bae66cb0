import { formatPhone, nationalDigits } from '@sanaga/domain';
import { Alert, Flex, Typography } from 'antd';
import { useListDepositNumbersQuery, type DepositNumber } from '../../api/api.generated';
import { SupportContact } from '../account/support-contact';
import { QueryView } from '../queries/query-view';
import { useSharedTexts } from '../texts';
import { CopyButton } from '../ui/copy-button';
import styles from './payments.module.css';
import { useTexts } from './texts';

function NumberToPay({ mobileProvider, phoneNumber, accountName }: DepositNumber) {
  const t = useTexts();
  const provider = useSharedTexts()(`mobileProvider.${mobileProvider}`);
  return (
    <Flex justify="space-between" align="center" gap={8} className={styles.copyable}>
      <Flex vertical>
        {provider}
        <strong>{formatPhone(phoneNumber)}</strong>
        <Typography.Text type="secondary">{accountName}</Typography.Text>
      </Flex>
      <CopyButton
        text={nationalDigits(phoneNumber)}
        label={t('numbers.copy', { provider })}
        copied={[t('numbers.copied'), t('numbers.copiedText', { provider })]}
      />
    </Flex>
  );
}

export function NumberList({ numbers }: { numbers: DepositNumber[] }) {
  const t = useTexts();
  return (
    <Flex vertical gap={12}>
      {numbers.length === 0 && (
        <Alert type="warning" showIcon title={t('numbers.none')} description={<SupportContact />} />
      )}
      {numbers.map((number) => (
        <NumberToPay key={number.mobileProvider} {...number} />
      ))}
    </Flex>
  );
}

/** Where customers and agents send mobile money. */
export function PlatformNumbers() {
  const numbers = useListDepositNumbersQuery();
  return <QueryView query={numbers}>{({ items }) => <NumberList numbers={items} />}</QueryView>;
}
