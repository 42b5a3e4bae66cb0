import { Checkbox, Form, InputNumber } from 'antd';
import { api, type SecuritySettings } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { SaveButton } from '../save-button';
import { Section } from '../section';
import { useTexts } from '../texts';
import { useEdits } from '../use-edits';

const TIMEOUT_HOURS = { min: 1, max: 720 };

export function SignInSection({ settings }: { settings: SecuritySettings }) {
  const t = useTexts();
  const [form] = Form.useForm<SecuritySettings>();
  const { editsIn, showSaved } = useEdits(form, settings);
  const update = useAction(api.endpoints.updateSecuritySettings, {
    form,
    success: t('signIns.updated'),
    failureTitle: t('signIns.failed'),
    onSuccess: showSaved,
  });
  return (
    <Section title={t('signIns.title')} hint={t('signIns.hint')}>
      <Form
        name="sign-ins"
        form={form}
        layout="vertical"
        requiredMark={false}
        initialValues={settings}
        onFinish={(values) => void update.run({ securitySettingChanges: editsIn(values) })}
      >
        <Form.Item
          name="sessionTimeout"
          label={t('signIns.timeout')}
          rules={[
            {
              required: true,
              type: 'integer',
              ...TIMEOUT_HOURS,
              message: t('signIns.timeoutRange', TIMEOUT_HOURS),
            },
          ]}
        >
          <InputNumber inputMode="numeric" controls={false} style={{ width: 120 }} />
        </Form.Item>
        <Form.Item name="loginNotifications" valuePropName="checked">
          <Checkbox>{t('signIns.notify')}</Checkbox>
        </Form.Item>
        <SaveButton isSaving={update.isRunning} />
      </Form>
    </Section>
  );
}
