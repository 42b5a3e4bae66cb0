import { MAX_AGENT_CAPACITY } from '@sanaga/domain';
import { Alert, Button, Form, InputNumber } from 'antd';
import { api, useGetAgentProgrammeQuery, type AgentTerms } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { CheckboxGroup } from '../../../shared/forms/checkbox-group';
import { useAccount } from '../../../shared/session/session-context';
import { useSharedTexts } from '../../../shared/texts';
import { Section } from '../../../shared/ui/section';
import { useTexts } from './texts';

export function AgentTermsForm({ agentId, terms }: { agentId: string; terms: AgentTerms }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const isSelf = useAccount().profile.id === agentId;
  const offered = useGetAgentProgrammeQuery().data?.cities ?? [];
  const [form] = Form.useForm<AgentTerms>();
  const save = useAction(api.endpoints.setAgentTerms, {
    form,
    success: t('terms.saved'),
    failureTitle: t('terms.failed'),
  });
  return (
    <Section title={t('terms.title')}>
      {isSelf && <Alert type="info" showIcon title={t('terms.own')} />}
      <Form
        form={form}
        name="terms"
        layout="vertical"
        requiredMark={false}
        disabled={isSelf}
        initialValues={terms}
        onFinish={(agentTerms) => void save.run({ id: agentId, agentTerms })}
      >
        <Form.Item
          name="maxActiveRequests"
          label={t('terms.capacity')}
          extra={t('terms.capacityHelp', { max: MAX_AGENT_CAPACITY })}
          rules={[{ required: true }]}
        >
          <InputNumber controls={false} precision={0} inputMode="numeric" />
        </Form.Item>
        <Form.Item
          name="coverageAreas"
          label={t('terms.coverage')}
          rules={[{ required: true, message: t('terms.coverageRequired') }]}
        >
          <CheckboxGroup options={[...new Set([...offered, ...terms.coverageAreas])]} />
        </Form.Item>
        <Button type="primary" htmlType="submit" loading={save.isRunning}>
          {shared('save')}
        </Button>
      </Form>
    </Section>
  );
}
