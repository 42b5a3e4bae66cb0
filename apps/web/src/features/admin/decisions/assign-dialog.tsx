import { Checkbox, Form } from 'antd';
import { api, type AgentChoice, type RequestDetails } from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { AssigneeField } from './assignee-field';
import { useTexts } from './texts';

export function AssignDialog({ request, ...dialog }: { request: RequestDetails } & DialogControl) {
  const t = useTexts();
  const [form] = Form.useForm<AgentChoice>();
  const toast = useToast();
  const assign = useAction(api.endpoints.assignRequest, {
    form,
    success: t('assign.done'),
    failureTitle: t('assign.failed'),
    // The usual wording of these speaks to the agent.
    onRefusal: {
      insufficient_credit: () => toast.error(t('assign.failed'), t('assign.noCredit')),
      own_request: () => toast.error(t('assign.failed'), t('assign.isCustomer')),
    },
    onSuccess() {
      form.resetFields();
      dialog.onClose();
    },
  });

  return (
    <ActionDialog
      {...dialog}
      title={t('assign.action')}
      text={t('assign.text')}
      confirm={t('assign.action')}
      onConfirm={form.submit}
      isRunning={assign.isRunning}
    >
      <Form
        form={form}
        name="assignment"
        layout="vertical"
        onFinish={(agentChoice) => void assign.run({ id: request.id, agentChoice })}
      >
        <AssigneeField currentCode={request.agentCode} isShown={dialog.isOpen} />
        <Form.Item name="waiveFee" valuePropName="checked">
          <Checkbox>{t('assign.waiveFee')}</Checkbox>
        </Form.Item>
        {request.agentCode && (
          <Form.Item name="agentAtFault" valuePropName="checked">
            <Checkbox>{t('atFault')}</Checkbox>
          </Form.Item>
        )}
      </Form>
    </ActionDialog>
  );
}
