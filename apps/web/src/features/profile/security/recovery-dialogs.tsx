import { DownloadOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Modal, Typography } from 'antd';
import { api, type Reauthentication } from '../../../api/api.generated';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../../shared/account/current-password-field';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { CopyButton } from '../../../shared/ui/copy-button';
import styles from '../profile.module.css';
import { useTexts } from '../texts';

/** Closes only by its button, because the codes are never shown again. */
export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const t = useTexts();
  const text = codes.join('\n');
  return (
    <Modal
      open
      centered
      width={460}
      closable={false}
      title={t('recovery.title')}
      footer={
        <Button type="primary" onClick={onClose}>
          {t('recovery.saved')}
        </Button>
      }
    >
      <Typography.Paragraph type="secondary">{t('recovery.text')}</Typography.Paragraph>
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Flex gap={8} wrap>
        <CopyButton text={text}>{t('recovery.copy')}</CopyButton>
        <Button
          icon={<DownloadOutlined aria-hidden />}
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download="sanaga-recovery-codes.txt"
        >
          {t('recovery.download')}
        </Button>
      </Flex>
    </Modal>
  );
}

interface ReplaceCodesDialogProps {
  onReplaced: (codes: string[]) => void;
  onClose: () => void;
}

export function ReplaceCodesDialog({ onReplaced, onClose }: ReplaceCodesDialogProps) {
  const t = useTexts();
  const [form] = Form.useForm<Reauthentication>();
  const replace = useAction(api.endpoints.replaceRecoveryCodes, {
    form,
    fieldOfCode: CURRENT_PASSWORD,
    onSuccess: ({ recoveryCodes }) => onReplaced(recoveryCodes),
  });
  return (
    <FormDialog
      form={form}
      title={t('recovery.replace')}
      submitText={t('factors.continue')}
      isRunning={replace.isRunning}
      onFinish={(reauthentication) => void replace.run({ reauthentication })}
      onClose={onClose}
    >
      <Typography.Paragraph type="secondary">{t('recovery.replaceText')}</Typography.Paragraph>
      <CurrentPasswordField />
    </FormDialog>
  );
}
