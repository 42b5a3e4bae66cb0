import { CreditCardOutlined, MobileOutlined } from '@ant-design/icons';
import { Button, Divider, Flex, Form } from 'antd';
import { useState } from 'react';
import type { PaymentMethod } from '../../api/api.generated';
import { ActionDialog } from '../actions/action-dialog';
import { useAction } from '../actions/use-action';
import { useLanguage } from '../i18n/language';
import { useFormats } from '../i18n/use-formats';
import { goToProvider, MtnNumberField } from './checkout';
import type { Payable } from './payable';
import styles from './payments.module.css';
import { useTexts } from './texts';

interface PayByProviderProps<Target> {
  payable: Payable<Target>;
  offered: PaymentMethod[];
  isPromptOpen: boolean;
}

export function PayByProvider<Target>({
  payable,
  offered,
  isPromptOpen,
}: PayByProviderProps<Target>) {
  const { target, amountCents } = payable;
  const t = useTexts();
  const { francs } = useFormats();
  const language = useLanguage();
  const methods = offered.filter((method) => method !== 'transfer');
  const [chosen, setChosen] = useState<PaymentMethod>();
  const [form] = Form.useForm<{ phoneNumber: string }>();
  const pay = useAction(payable.endpoint, {
    failureTitle: t('checkout.notStarted'),
    onSuccess(payment) {
      setChosen(undefined);
      payable.onStarted?.(payment);
      goToProvider(payment);
    },
  });
  const start = (method: PaymentMethod, phoneNumber?: string) =>
    void pay.run({
      ...target,
      newPayment: { method, phoneNumber, language, quotedTotalCents: amountCents },
    });
  if (methods.length === 0) return null;

  return (
    <Flex vertical gap={12}>
      {t('checkout.intro', { amount: francs(amountCents) })}
      <div className={styles.methods}>
        {methods.map((method) => (
          <Button
            key={method}
            type="primary"
            size="large"
            icon={
              method === 'card' ? (
                <CreditCardOutlined aria-hidden />
              ) : (
                <MobileOutlined aria-hidden />
              )
            }
            loading={pay.isRunning && chosen === method}
            disabled={
              (pay.isRunning && chosen !== method) ||
              (isPromptOpen && method === 'mtn_mobile_money')
            }
            onClick={() => {
              setChosen(method);
              if (method !== 'mtn_mobile_money') start(method);
            }}
          >
            {t(`checkout.pay.${method}`)}
          </Button>
        ))}
      </div>
      <Divider plain style={{ marginBottom: 0 }}>
        {t('checkout.orTransfer')}
      </Divider>
      <ActionDialog
        isOpen={chosen === 'mtn_mobile_money'}
        onClose={() => setChosen(undefined)}
        title={t('checkout.pay.mtn_mobile_money')}
        confirm={t('checkout.send', { amount: francs(amountCents) })}
        onConfirm={form.submit}
        isRunning={pay.isRunning}
      >
        <Form
          form={form}
          name="mtn-payment"
          layout="vertical"
          requiredMark={false}
          onFinish={({ phoneNumber }) => start('mtn_mobile_money', phoneNumber)}
        >
          <MtnNumberField />
        </Form>
      </ActionDialog>
    </Flex>
  );
}
