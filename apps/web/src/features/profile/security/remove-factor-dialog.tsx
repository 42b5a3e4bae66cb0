import { Form, Typography } from 'antd';
import { api, type Reauthentication, type SecondFactor } from '../../../api/api.generated';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../../shared/account/current-password-field';
import { useFactorName } from '../../../shared/account/use-factor-name';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useTexts } from '../texts';

export function RemoveFactorDialog({
  factor,
  onClose,
}: {
  factor: SecondFactor;
  onClose: () => void;
}) {
  const t = useTexts();
  const name = useFactorName()(factor);
  const [form] = Form.useForm<Reauthentication>();
  const remove = useAction(api.endpoints.removeSecondFactor, {
    form,
    fieldOfCode: CURRENT_PASSWORD,
    success: t('factors.removed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      form={form}
      danger
      title={t('factors.removeTitle')}
      submitText={t('factors.remove')}
      isRunning={remove.isRunning}
      onFinish={(reauthentication) => void remove.run({ id: factor.id, reauthentication })}
      onClose={onClose}
    >
      <Typography.Paragraph>{name}</Typography.Paragraph>
      <CurrentPasswordField />
    </FormDialog>
  );
}
