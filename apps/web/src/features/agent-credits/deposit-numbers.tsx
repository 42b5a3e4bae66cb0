import { formatPhone, nationalDigits } from '@sanaga/domain';
import { Alert, Card, Flex, Typography } from 'antd';
import { useListDepositNumbersQuery, type DepositNumber } from '../../api/api.generated';
import { QueryView } from '../../shared/queries/query-view';
import { useSharedTexts } from '../../shared/texts';
import { CopyButton } from '../../shared/ui/copy-button';
import styles from './credits.module.css';
import { useTexts } from './texts';

function NumberToPay({ mobileProvider, phoneNumber, accountName }: DepositNumber) {
  const t = useTexts();
  const provider = useSharedTexts()(`mobileProvider.${mobileProvider}`);
  return (
    <Flex justify="space-between" align="center" gap={8} className={styles.number}>
      <Flex vertical>
        {provider}
        <strong className={styles.digits}>{formatPhone(phoneNumber)}</strong>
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

export function DepositNumbers() {
  const t = useTexts();
  return (
    <Card title={t('numbers.title')}>
      <ol className={styles.steps}>
        <li>{t('numbers.send')}</li>
        <li>{t('numbers.keep')}</li>
        <li>{t('numbers.report')}</li>
      </ol>
      <QueryView query={useListDepositNumbersQuery()}>
        {({ items }) => (
          <Flex vertical gap={12}>
            {items.length === 0 && <Alert type="warning" showIcon title={t('numbers.none')} />}
            {items.map((number) => (
              <NumberToPay key={number.mobileProvider} {...number} />
            ))}
          </Flex>
        )}
      </QueryView>
    </Card>
  );
}
