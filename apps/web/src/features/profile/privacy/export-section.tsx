import { DownloadOutlined } from '@ant-design/icons';
import { Button, Form, Typography } from 'antd';
import { useState } from 'react';
import type { Reauthentication } from '../../../api/api.generated';
import { downloadMyData, saveFile } from '../../../api/download';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../../shared/account/current-password-field';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { Section } from '../section';
import { useTexts } from './texts';

export function ExportSection() {
  const t = useTexts();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Section title={t('export.title')} hint={t('export.hint')}>
      <Typography.Paragraph>{t('export.contents')}</Typography.Paragraph>
      <Button icon={<DownloadOutlined aria-hidden />} onClick={() => setIsAsking(true)}>
        {t('export.open')}
      </Button>
      {isAsking && <ExportDialog onClose={() => setIsAsking(false)} />}
    </Section>
  );
}

function ExportDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [form] = Form.useForm<Reauthentication>();
  const download = useAction(downloadMyData, {
    form,
    fieldOfCode: CURRENT_PASSWORD,
    success: t('export.done'),
    failureTitle: t('export.failed'),
    onSuccess(archive) {
      saveFile(archive);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t('export.open')}
      submitText={t('export.confirm')}
      isRunning={download.isRunning}
      onFinish={(reauthentication) => void download.run({ reauthentication })}
      onClose={onClose}
    >
      <Typography.Paragraph>{t('export.warning')}</Typography.Paragraph>
      <CurrentPasswordField />
    </FormDialog>
  );
}
