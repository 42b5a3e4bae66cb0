import { Button, Checkbox, Flex, Typography } from 'antd';
import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { isRefund, type Outgoing } from './outgoing';
import { useTexts } from './texts';

/** For money that is stuck with the provider. */
export function TakeOver({ outgoing, onDone }: { outgoing: Outgoing; onDone: () => void }) {
  const t = useTexts();
  const [hasAsked, setHasAsked] = useState(false);
  const options = { success: t('takeOver.done'), onSuccess: onDone };
  const refund = useAction(api.endpoints.takeOverRefund, options);
  const payout = useAction(api.endpoints.takeOverPayout, options);
  const { run, isRunning } = isRefund(outgoing) ? refund : payout;
  return (
    <Flex vertical align="start" gap={12}>
      <Typography.Text type="secondary">{t('takeOver.text')}</Typography.Text>
      <Checkbox checked={hasAsked} onChange={({ target }) => setHasAsked(target.checked)}>
        {t('takeOver.asked')}
      </Checkbox>
      <Button
        danger
        disabled={!hasAsked}
        loading={isRunning}
        onClick={() => void run({ id: outgoing.id })}
      >
        {t('takeOver.action')}
      </Button>
    </Flex>
  );
}
