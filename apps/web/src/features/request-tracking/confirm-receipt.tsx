import { Button, Flex } from 'antd';
import { api } from '../../api/api.generated';
import { ActionDialog } from '../../shared/actions/action-dialog';
import { useAction } from '../../shared/actions/use-action';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { useFormats } from '../../shared/i18n/use-formats';
import type { RequestProps } from '../../shared/request-detail/reader';
import { DeadlineNote } from './deadline-note';
import { Prompt } from './prompt';
import { useTexts } from './texts';

export function ConfirmReceipt({ request }: RequestProps) {
  const { id, totalCents, unsentShippingCents } = request;
  const t = useTexts();
  const formats = useFormats();
  const dialogs = useDialogs<'receipt'>();
  const dialog = dialogs.control('receipt');
  const confirm = useAction(api.endpoints.confirmReceipt, {
    success: t('receipt.confirmed'),
    onSuccess: dialog.onClose,
  });
  return (
    <Prompt title={t('receipt.title')}>
      <div>{t('receipt.text')}</div>
      <DeadlineNote request={request} />
      <Flex>
        <Button type="primary" onClick={() => dialogs.open('receipt')}>
          {t('receipt.confirm')}
        </Button>
      </Flex>
      <ActionDialog
        {...dialog}
        title={t('receipt.confirm')}
        text={t('receipt.effect', {
          amount: formats.francs(totalCents - unsentShippingCents, 'XAF'),
        })}
        confirm={t('receipt.yes')}
        dismiss={t('receipt.no')}
        onConfirm={() => confirm.run({ id })}
        isRunning={confirm.isRunning}
      />
    </Prompt>
  );
}
