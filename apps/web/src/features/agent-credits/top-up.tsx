import { MobileOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Form } from 'antd';
import { useState } from 'react';
import {
  api,
  useListDepositsQuery,
  useListPaymentMethodsQuery,
  type MobileProvider,
  type NewTopUp,
} from '../../api/api.generated';
import { ActionDialog } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import { useLanguage } from '../../shared/i18n/language';
import { CheckoutNotice, goToProvider, MtnNumberField } from '../../shared/payments/checkout';
import { isOpenPrompt } from '../../shared/payments/payment-news';
import { DepositAmountField, type Bounds } from './deposit-amount-field';
import { useTexts } from './texts';

interface TopUpDialogProps {
  method: MobileProvider;
  bounds: Bounds;
  onClose: () => void;
}

function TopUpDialog({ method, bounds, onClose }: TopUpDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const [form] = Form.useForm<Pick<NewTopUp, 'amountCents' | 'phoneNumber'>>();
  const topUp = useAction(api.endpoints.topUpCredit, {
    form,
    onSuccess(deposit) {
      onClose();
      goToProvider(deposit);
    },
  });
  return (
    <ActionDialog
      isOpen
      onClose={onClose}
      title={t(`topUp.${method}`)}
      confirm={t('topUp.confirm')}
      onConfirm={form.submit}
      isRunning={topUp.isRunning}
    >
      <Form
        form={form}
        name="top-up"
        layout="vertical"
        requiredMark={false}
        onFinish={(values) => void topUp.run({ newTopUp: { ...values, method, language } })}
      >
        <DepositAmountField bounds={bounds} />
        {method === 'mtn_mobile_money' && <MtnNumberField />}
      </Form>
    </ActionDialog>
  );
}

export function TopUp({ bounds }: { bounds: Bounds }) {
  const t = useTexts();
  const methods = useListPaymentMethodsQuery().data?.forTopUps ?? [];
  const newest = useListDepositsQuery({ limit: 1 }).data?.items[0];
  const [chosen, setChosen] = useState<MobileProvider>();
  if (methods.length === 0) return null;

  return (
    <Card title={t('topUp.title')}>
      <Flex vertical gap={12}>
        {t('topUp.text')}
        {newest && newest.method !== 'transfer' && newest.status !== 'approved' && (
          <CheckoutNotice checkout={newest} />
        )}
        {methods.map((method) => (
          <Button
            key={method}
            icon={<MobileOutlined aria-hidden />}
            disabled={method === newest?.method && isOpenPrompt(newest)}
            onClick={() => setChosen(method)}
          >
            {t(`topUp.${method}`)}
          </Button>
        ))}
      </Flex>
      {chosen && (
        <TopUpDialog method={chosen} bounds={bounds} onClose={() => setChosen(undefined)} />
      )}
    </Card>
  );
}
