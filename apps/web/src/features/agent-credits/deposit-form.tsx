import { MOBILE_PROVIDERS, normalizeCameroonPhone, toFrancs } from '@sanaga/domain';
import { Button, Card, Form, Input, Radio } from 'antd';
import { api, type AgentBalances, type NewDeposit } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { FrancsField } from '../../shared/forms/francs-field';
import { mustSatisfy } from '../../shared/forms/must-satisfy';
import { useFormats } from '../../shared/i18n/use-formats';
import { useSharedTexts } from '../../shared/texts';
import { useTexts } from './texts';

type Bounds = Pick<AgentBalances, 'minDepositCents' | 'maxDepositCents'>;

export function DepositForm({ bounds }: { bounds: Bounds }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const { number } = useFormats();
  const [form] = Form.useForm<NewDeposit>();
  const deposit = useAction(api.endpoints.submitDeposit, {
    form,
    success: [t('form.submitted'), t('form.submittedText')],
    failureTitle: t('form.failed'),
    onSuccess: () => form.resetFields(),
  });
  const { minDepositCents: min, maxDepositCents: max } = bounds;
  const tooSmall = t('form.tooSmall', { amount: number(toFrancs(min)) });
  const tooLarge = t('form.tooLarge', { amount: number(toFrancs(max)) });

  return (
    <Card title={t('form.title')}>
      <Form
        form={form}
        name="deposit"
        layout="vertical"
        requiredMark={false}
        onFinish={(newDeposit) => void deposit.run({ newDeposit })}
      >
        <FrancsField
          name="amountCents"
          label={t('form.amount')}
          rules={[
            { required: true, type: 'number', min, message: tooSmall },
            { type: 'number', max, message: tooLarge },
          ]}
        />
        <Form.Item
          name="mobileProvider"
          label={t('form.provider')}
          rules={[{ required: true, message: t('form.providerRequired') }]}
        >
          <Radio.Group
            aria-label={t('form.provider')}
            options={MOBILE_PROVIDERS.map((value) => ({
              value,
              label: shared(`mobileProvider.${value}`),
            }))}
          />
        </Form.Item>
        <Form.Item
          name="transactionReference"
          label={t('form.reference')}
          rules={[{ required: true, whitespace: true, message: t('form.referenceRequired') }]}
        >
          <Input autoComplete="off" autoCapitalize="characters" spellCheck={false} />
        </Form.Item>
        <Form.Item
          name="phoneNumber"
          label={t('form.phone')}
          extra={t('form.phoneHint')}
          validateTrigger="onBlur"
          rules={[mustSatisfy(normalizeCameroonPhone, t('form.phoneRequired'))]}
        >
          <Input type="tel" autoComplete="tel" />
        </Form.Item>
        <Button type="primary" htmlType="submit" block loading={deposit.isRunning}>
          {t('form.submit')}
        </Button>
      </Form>
    </Card>
  );
}
