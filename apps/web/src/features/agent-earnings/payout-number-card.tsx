import { formatPhone } from '@sanaga/domain';
import { Alert, Button, Card, Flex, Form, Typography } from 'antd';
import { api, type NewPayoutNumber, type PayoutNumber } from '../../api/api.generated';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../shared/account/current-password-field';
import { ActionDialog } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { useFormats } from '../../shared/i18n/use-formats';
import { ProviderField } from '../../shared/payments/provider-field';
import { useProviderName } from '../../shared/payments/use-provider-name';
import { WalletField } from '../../shared/payments/wallet-field';
import { useTexts } from './texts';

export function PayoutNumberCard({ number }: { number: PayoutNumber | null }) {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const providerOf = useProviderName();
  const dialogs = useDialogs<'number'>();
  const dialog = dialogs.control('number');
  const [form] = Form.useForm<NewPayoutNumber>();
  function close() {
    form.resetFields(['currentPassword']);
    dialog.onClose();
  }
  const save = useAction(api.endpoints.setPayoutNumber, {
    form,
    fieldOfCode: CURRENT_PASSWORD,
    success: t('number.saved'),
    onSuccess: close,
  });
  const action = t(number ? 'number.change' : 'number.add');
  return (
    <Card style={{ height: '100%' }}>
      <Flex vertical align="start" gap={12}>
        <Typography.Text type="secondary">{t('number.title')}</Typography.Text>
        {number ? (
          <div>
            <strong>{formatPhone(number.phoneNumber)}</strong> · {providerOf(number)}
          </div>
        ) : (
          t('number.none')
        )}
        {number?.waitsUntil && (
          <Alert
            type="warning"
            showIcon
            title={t('number.waits', { time: dayAndTime(number.waitsUntil) })}
          />
        )}
        <Button onClick={() => dialogs.open('number')}>{action}</Button>
      </Flex>
      <ActionDialog
        {...dialog}
        onClose={close}
        title={action}
        text={t('number.warning')}
        confirm={t('number.save')}
        onConfirm={form.submit}
        isRunning={save.isRunning}
      >
        <Form
          form={form}
          name="payout-number"
          layout="vertical"
          requiredMark={false}
          onFinish={(newPayoutNumber) => void save.run({ newPayoutNumber })}
        >
          <ProviderField />
          <WalletField label={t('number.field')} />
          <CurrentPasswordField />
        </Form>
      </ActionDialog>
    </Card>
  );
}
