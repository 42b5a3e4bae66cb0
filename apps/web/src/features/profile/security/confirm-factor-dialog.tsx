import { Flex, Form, QRCode, Typography } from 'antd';
import { api, type FactorEnrolment, type TypedCode } from '../../../api/api.generated';
import { CodeField } from '../../../shared/account/code-field';
import { SendCodeButton } from '../../../shared/account/send-code-button';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { CopyButton } from '../../../shared/ui/copy-button';
import { useTexts } from '../texts';

interface ConfirmFactorDialogProps {
  title: string;
  enrolment: FactorEnrolment;
  onAdded: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function ConfirmFactorDialog({
  title,
  enrolment,
  onAdded,
  onClose,
}: ConfirmFactorDialogProps) {
  const t = useTexts();
  const { id, otpauthUri, secret } = enrolment;
  const [form] = Form.useForm<TypedCode>();
  const resend = useAction(api.endpoints.resendEnrolmentCode);
  const confirm = useAction(api.endpoints.confirmSecondFactor, {
    form,
    fieldOfCode: { invalid_code: 'code' },
    success: t('factors.confirmed'),
    onSuccess: ({ recoveryCodes }) => onAdded(recoveryCodes),
  });
  return (
    <FormDialog
      form={form}
      title={title}
      submitText={t('factors.confirm')}
      isRunning={confirm.isRunning}
      onFinish={(typedCode) => void confirm.run({ id, typedCode })}
      onClose={onClose}
    >
      <Flex vertical gap={12} style={{ marginBottom: 16 }}>
        {otpauthUri && secret ? (
          <>
            <Typography.Text type="secondary">{t('factors.scan')}</Typography.Text>
            {/* Cameras need dark on light, whatever the theme. */}
            <QRCode
              type="svg"
              value={otpauthUri}
              size={200}
              color="#000"
              bgColor="#fff"
              aria-label={t('factors.qrCode')}
              style={{ alignSelf: 'center' }}
            />
            <Typography.Text type="secondary">{t('factors.typeKey')}</Typography.Text>
            <Flex align="center" justify="space-between" gap={8}>
              <code style={{ minWidth: 0 }}>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
              <CopyButton text={secret} style={{ flex: 'none' }} />
            </Flex>
          </>
        ) : (
          <>
            <Typography.Text type="secondary">{t('factors.texted')}</Typography.Text>
            <SendCodeButton wasSent loading={resend.isRunning} send={() => resend.run({ id })} />
          </>
        )}
      </Flex>
      <CodeField />
    </FormDialog>
  );
}
