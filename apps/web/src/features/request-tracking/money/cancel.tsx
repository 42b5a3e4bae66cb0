import { Button, Divider, Typography } from 'antd';
import { api } from '../../../api/api.generated';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { useTexts } from '../texts';

const ENDPOINTS = { request: api.endpoints.cancelRequest, order: api.endpoints.cancelOrder };

interface CancelProps {
  what: keyof typeof ENDPOINTS;
  id: string;
  /** What cancelling does to the money. */
  effect: string;
}

export function Cancel({ what, id, effect }: CancelProps) {
  const t = useTexts();
  const dialogs = useDialogs<'cancel'>();
  const dialog = dialogs.control('cancel');
  const cancel = useAction<{ id: string }, unknown>(ENDPOINTS[what], {
    success: t(`cancel.${what}.done`),
    onSuccess: dialog.onClose,
  });
  return (
    <>
      <Divider style={{ margin: 0 }} />
      <Typography.Text type="secondary">{effect}</Typography.Text>
      <Button danger onClick={() => dialogs.open('cancel')}>
        {t(`cancel.${what}.action`)}
      </Button>
      <ActionDialog
        {...dialog}
        danger
        title={t(`cancel.${what}.title`)}
        text={effect}
        confirm={t(`cancel.${what}.action`)}
        dismiss={t(`cancel.${what}.keep`)}
        onConfirm={() => cancel.run({ id })}
        isRunning={cancel.isRunning}
      />
    </>
  );
}
