import { Button, Flex, Typography } from 'antd';
import { api } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { isRefund, type Outgoing } from './outgoing';
import { useTexts } from './texts';

/** For money that is stuck with the provider. */
export function TakeOver({ outgoing }: { outgoing: Outgoing }) {
  const t = useTexts();
  const options = { success: t('takeOver.done') };
  const refund = useAction(api.endpoints.takeOverRefund, options);
  const payout = useAction(api.endpoints.takeOverPayout, options);
  const { run, isRunning } = isRefund(outgoing) ? refund : payout;
  return (
    <Flex vertical align="start" gap={12}>
      <Typography.Text type="secondary">{t('takeOver.text')}</Typography.Text>
      <Button danger loading={isRunning} onClick={() => void run({ id: outgoing.id })}>
        {t('takeOver.action')}
      </Button>
    </Flex>
  );
}
