import { Alert, Button, Flex, Form, Input, Typography } from 'antd';
import { api, type ApplicationDetails, type ApplicationVerdict } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useAccount } from '../../../shared/session/session-context';
import { Section } from '../../../shared/ui/section';
import { useTexts } from '../texts';

interface DecisionProps {
  application: ApplicationDetails;
  onDone: () => void;
}

function DecisionForm({ application: { id, hasAgentProfile }, onDone }: DecisionProps) {
  const t = useTexts();
  const [form] = Form.useForm<ApplicationVerdict>();
  const outcome = { form, failureTitle: t('review.failed'), onSuccess: onDone };
  const approve = useAction(api.endpoints.approveApplication, {
    ...outcome,
    success: t(hasAgentProfile ? 'review.profileUpdated' : 'review.profileCreated'),
  });
  const reject = useAction(api.endpoints.rejectApplication, {
    ...outcome,
    success: t('review.reviewed'),
  });
  const verdict = () => ({ id, applicationVerdict: form.getFieldsValue() });

  return (
    <Form form={form} name="decision" layout="vertical">
      <Form.Item name="adminNotes" label={t('review.notes')} extra={t('review.notesHint')}>
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
      </Form.Item>
      <Flex justify="end" gap={12}>
        <Button
          danger
          disabled={approve.isRunning}
          loading={reject.isRunning}
          onClick={() => void reject.run(verdict())}
        >
          {t('review.reject')}
        </Button>
        <Button
          type="primary"
          disabled={reject.isRunning}
          loading={approve.isRunning}
          onClick={() => void approve.run(verdict())}
        >
          {t('review.approve')}
        </Button>
      </Flex>
    </Form>
  );
}

export function Decision(props: DecisionProps) {
  const t = useTexts();
  const { status, userId, adminNotes } = props.application;
  const isOwn = useAccount().profile.id === userId;
  if (status === 'pending') {
    return isOwn ? (
      <Alert type="info" showIcon title={t('review.own')} />
    ) : (
      <DecisionForm {...props} />
    );
  }
  if (!adminNotes) return null;
  return (
    <Section title={t('review.adminNotes')}>
      <Typography.Text style={{ whiteSpace: 'pre-line' }}>{adminNotes}</Typography.Text>
    </Section>
  );
}
