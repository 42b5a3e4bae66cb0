import { toFrancs } from '@sanaga/domain';
import { Alert, Button, Flex, Form, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { NewPayment } from '../../api/api.generated';
import { useAction } from '../actions/use-action';
import { DraftForm } from '../forms/draft-form';
import { CopyButton } from '../ui/copy-button';
import { Money } from '../ui/money';
import type { Payable } from './payable';
import styles from './payments.module.css';
import { useTexts } from './texts';
import { TransferFields } from './transfer-fields';

interface PayByTransferProps<Target> {
  payable: Payable<Target>;
  /** Where the money is to be sent. */
  numbers: ReactNode;
}

export function PayByTransfer<Target>({ payable, numbers }: PayByTransferProps<Target>) {
  const { target, amountCents } = payable;
  const t = useTexts();
  const [form] = Form.useForm<Omit<NewPayment, 'method'>>();
  const pay = useAction(payable.endpoint, {
    form,
    failureTitle: t('reportFailed'),
    onSuccess: payable.onStarted,
  });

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
              <Money cents={amountCents} />
            </strong>
          </Flex>
          <CopyButton text={String(toFrancs(amountCents))} label={t('copyAmount')} />
        </Flex>
        {numbers}
        <Alert type="warning" showIcon title={t('onlyHere')} />
      </Flex>
      <DraftForm
        form={form}
        name={`payment-${payable.name}`}
        onSend={(report, keyed) =>
          pay.run({
            ...target,
            newPayment: { ...report, method: 'transfer', quotedTotalCents: amountCents },
            ...keyed,
          })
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
