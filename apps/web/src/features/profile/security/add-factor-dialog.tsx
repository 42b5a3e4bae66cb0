import { Form, Input, Typography } from 'antd';
import { useState } from 'react';
import {
  api,
  type FactorEnrolment,
  type FactorType,
  type NewSecondFactor,
} from '../../../api/api.generated';
import {
  CURRENT_PASSWORD,
  CurrentPasswordField,
} from '../../../shared/account/current-password-field';
import { useAction } from '../../../shared/actions/use-action';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useAccount } from '../../../shared/session/session-context';
import { useTexts } from '../texts';
import { ConfirmFactorDialog } from './confirm-factor-dialog';

interface AddFactorDialogProps {
  factorType: FactorType;
  onAdded: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function AddFactorDialog({ factorType, onAdded, onClose }: AddFactorDialogProps) {
  const t = useTexts();
  const { phone } = useAccount().profile;
  const [form] = Form.useForm<NewSecondFactor>();
  const [enrolment, setEnrolment] = useState<FactorEnrolment>();
  const enrol = useAction(api.endpoints.enrolSecondFactor, {
    form,
    fieldOfCode: CURRENT_PASSWORD,
    onSuccess: setEnrolment,
  });
  const title = t(`factors.add.${factorType}`);

  if (enrolment)
    return (
      <ConfirmFactorDialog
        title={title}
        enrolment={enrolment}
        onAdded={onAdded}
        onClose={onClose}
      />
    );
  return (
    <FormDialog
      form={form}
      title={title}
      submitText={t('factors.continue')}
      isRunning={enrol.isRunning}
      onFinish={(values) => void enrol.run({ newSecondFactor: { ...values, factorType } })}
      onClose={onClose}
    >
      <Typography.Paragraph type="secondary">
        {t(`factors.intro.${factorType}`)}
      </Typography.Paragraph>
      {factorType === 'phone' ? (
        <Form.Item
          name="phone"
          label={t('contact.phone')}
          initialValue={phone}
          rules={[{ required: true }]}
        >
          <Input type="tel" autoComplete="tel" placeholder="+1234567890" />
        </Form.Item>
      ) : (
        <Form.Item name="friendlyName" label={t('factors.name')}>
          <Input autoComplete="off" />
        </Form.Item>
      )}
      <CurrentPasswordField />
    </FormDialog>
  );
}
