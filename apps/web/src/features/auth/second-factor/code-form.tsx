import { Button, Form, Radio, Typography } from 'antd';
import { useState } from 'react';
import { api, type SecondFactor, type TypedCode } from '../../../api/api.generated';
import { CodeField } from '../../../shared/account/code-field';
import { SendCodeButton } from '../../../shared/account/send-code-button';
import { SupportContact } from '../../../shared/account/support-contact';
import { useFactorName } from '../../../shared/account/use-factor-name';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { useTexts } from '../texts';
import { useWelcome } from '../use-welcome';

const RECOVERY = 'recovery';

export function CodeForm({
  factors,
  onExpired,
}: {
  factors: SecondFactor[];
  onExpired: () => void;
}) {
  const t = useTexts();
  const toast = useToast();
  const nameOf = useFactorName();
  const [form] = Form.useForm<TypedCode>();
  const [choice, setChoice] = useState(factors[0]?.id ?? RECOVERY);
  const factor = factors.find(({ id }) => id === choice);

  const onRefusal = {
    unauthenticated() {
      toast.warning(t('factor.expired'));
      onExpired();
    },
  };
  const options = {
    form,
    fieldOfCode: { invalid_code: 'code' },
    onRefusal,
    onSuccess: useWelcome(),
  };
  const pass = useAction(api.endpoints.passSecondFactor, options);
  const recover = useAction(api.endpoints.passWithRecoveryCode, options);
  const sendCode = useAction(api.endpoints.sendSignInCode, {
    onRefusal,
    success: t('factor.sent'),
  });

  function submit({ code }: TypedCode) {
    void (factor
      ? pass.run({ factorAnswer: { factorId: factor.id, code } })
      : recover.run({ typedCode: { code } }));
  }

  return (
    <Form
      form={form}
      layout="vertical"
      requiredMark={false}
      onFinish={submit}
      style={{ marginBottom: 12 }}
    >
      <Radio.Group
        vertical
        aria-label={t('factor.method')}
        value={choice}
        onChange={({ target }) => setChoice(String(target.value))}
        style={{ marginBottom: 20 }}
        options={[
          ...factors.map((each) => ({ value: each.id, label: nameOf(each) })),
          { value: RECOVERY, label: t('factor.useRecovery') },
        ]}
      />
      {factor?.factorType === 'phone' && (
        <SendCodeButton
          key={factor.id}
          block
          loading={sendCode.isRunning}
          send={() => sendCode.run({ factorChoice: { factorId: factor.id } })}
          style={{ marginBottom: 20 }}
        />
      )}
      <CodeField isRecovery={!factor} />
      {!factor && (
        <Typography.Paragraph type="secondary">
          {t('factor.allLost')} <SupportContact />
        </Typography.Paragraph>
      )}
      <Button type="primary" htmlType="submit" block loading={pass.isRunning || recover.isRunning}>
        {t('factor.verify')}
      </Button>
    </Form>
  );
}
