import { toFrancs } from '@sanaga/domain';
import { Alert, Button, Flex, Form, Typography } from 'antd';
import { api, type NewPayment, type RequestDetails } from '../../api/api.generated';
import { useAction } from '../actions/use-action';
import { DraftForm } from '../forms/draft-form';
import { CopyButton } from '../ui/copy-button';
import { Money } from '../ui/money';
import styles from './payments.module.css';
import { PlatformNumbers } from './platform-numbers';
import { useTexts } from './texts';
import { TransferFields } from './transfer-fields';

export function PayByTransfer({ request: { id, totalCents } }: { request: RequestDetails }) {
  const t = useTexts();
  const [form] = Form.useForm<Omit<NewPayment, 'method'>>();
  const pay = useAction(api.endpoints.payRequest, { form, failureTitle: t('reportFailed') });

  return (
    <div className={styles.steps}>
      <Flex vertical gap={12}>
        <Typography.Title level={2} className={styles.step}>
          {t('send')}
        </Typography.Title>
        <Flex justify="space-between" align="center" gap={8} className={styles.copyable}>
          <Flex vertical>
            {t('amount')}
            <strong>
              <Money cents={totalCents} />
            </strong>
          </Flex>
          <CopyButton text={String(toFrancs(totalCents))} label={t('copyAmount')} />
        </Flex>
        <PlatformNumbers />
        <Alert type="warning" showIcon title={t('onlyHere')} />
      </Flex>
      <DraftForm
        form={form}
        name={`payment-${id}`}
        onSend={(report, keyed) =>
          pay.run({ id, newPayment: { ...report, method: 'transfer' }, ...keyed })
        }
      >
        <Typography.Title level={2} className={styles.step}>
          {t('report')}
        </Typography.Title>
        <Typography.Paragraph type="secondary">{t('reportHint')}</Typography.Paragraph>
        <TransferFields />
        <Button type="primary" htmlType="submit" block loading={pay.isRunning}>
          {t('submit')}
        </Button>
      </DraftForm>
    </div>
  );
}
