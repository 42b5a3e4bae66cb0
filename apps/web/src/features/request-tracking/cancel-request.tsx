import { Button, Divider, Typography } from 'antd';
import { api } from '../../api/api.generated';
import { ActionDialog } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { useFormats } from '../../shared/i18n/use-formats';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useTexts } from './texts';

export function CancelRequest({ request: { id, paymentStatus, totalCents } }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const dialogs = useDialogs<'cancel'>();
  const dialog = dialogs.control('cancel');
  const cancel = useAction(api.endpoints.cancelRequest, {
    success: t('cancel.done'),
    onSuccess: dialog.onClose,
  });
  const refund =
    paymentStatus === 'held'
      ? t('cancel.refund', { amount: formats.francs(totalCents, 'XAF') })
      : t('cancel.noRefund');
  return (
    <>
      <Divider style={{ margin: 0 }} />
      <Typography.Text type="secondary">{refund}</Typography.Text>
      <Button danger onClick={() => dialogs.open('cancel')}>
        {t('cancel.action')}
      </Button>
      <ActionDialog
        {...dialog}
        danger
        title={t('cancel.title')}
        text={refund}
        confirm={t('cancel.action')}
        dismiss={t('cancel.keep')}
        onConfirm={() => cancel.run({ id })}
        isRunning={cancel.isRunning}
      />
    </>
  );
}
