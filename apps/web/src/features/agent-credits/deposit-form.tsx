import { IMAGE_FORMATS, MAX_AGENT_FILE_MB } from '@sanaga/domain';
import { Button, Card, Form } from 'antd';
import { useState } from 'react';
import { api, type NewDeposit, type StoredFile } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { DraftForm } from '../../shared/forms/draft-form';
import { TransferFields } from '../../shared/payments/transfer-fields';
import { FilesInput } from '../../shared/uploads/files-input';
import { DepositAmountField, type Bounds } from './deposit-amount-field';
import { useTexts } from './texts';

type Answers = Omit<NewDeposit, 'screenshotFileId'> & { screenshotFileId?: StoredFile[] };

export function DepositForm({ bounds }: { bounds: Bounds }) {
  const t = useTexts();
  const [form] = Form.useForm<Answers>();
  const [isUploading, setIsUploading] = useState(false);
  const deposit = useAction(api.endpoints.submitDeposit, {
    form,
    success: [t('form.submitted'), t('form.submittedText')],
    failureTitle: t('form.failed'),
  });

  function send({ screenshotFileId: files, ...report }: Answers, keyed: object) {
    return deposit.run({ newDeposit: { ...report, screenshotFileId: files?.[0]?.id }, ...keyed });
  }

  return (
    <Card title={t('form.title')}>
      <DraftForm form={form} name="deposit" onSend={send}>
        <DepositAmountField bounds={bounds} />
        <TransferFields />
        <Form.Item name="screenshotFileId" label={t('form.screenshot')}>
          <FilesInput
            endpoint={api.endpoints.uploadDepositScreenshot}
            formats={IMAGE_FORMATS}
            maxSizeMb={MAX_AGENT_FILE_MB}
            skipLabel={t('form.skipScreenshot')}
            onBusyChange={setIsUploading}
          />
        </Form.Item>
        <Button
          type="primary"
          htmlType="submit"
          block
          disabled={isUploading}
          loading={deposit.isRunning}
        >
          {t('form.submit')}
        </Button>
      </DraftForm>
    </Card>
  );
}
