import { Button, Form, Typography } from 'antd';
import { useState } from 'react';
import { api, type NewPayment } from '../../api/api.generated';
import { useAction } from '../actions/use-action';
import { FormDialog } from '../forms/form-dialog';
import { useTexts } from './texts';
import { TransferFields } from './transfer-fields';

function ReportDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const t = useTexts();
  const [form] = Form.useForm<Omit<NewPayment, 'method'>>();
  const report = useAction(api.endpoints.payOrder, {
    form,
    failureTitle: t('reportFailed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={t('late.report')}
      submitText={t('late.submit')}
      isRunning={report.isRunning}
      onClose={onClose}
      onFinish={(transfer) =>
        void report.run({ id, newPayment: { ...transfer, method: 'transfer', forRefund: true } })
      }
    >
      <Typography.Paragraph type="secondary">{t('late.text')}</Typography.Paragraph>
      <TransferFields />
    </FormDialog>
  );
}

interface ReportLateTransferProps {
  orderId: string;
  wording: 'report' | 'paidTwice';
}

/** The way to a refund for a transfer that a paid or cancelled order does not need. */
export function ReportLateTransfer({ orderId, wording }: ReportLateTransferProps) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button type={wording === 'report' ? 'default' : 'link'} onClick={() => setOpen(true)}>
        {t(`late.${wording}`)}
      </Button>
      {isOpen && <ReportDialog id={orderId} onClose={() => setOpen(false)} />}
    </>
  );
}
