import { Checkbox, Form, Select } from 'antd';
import { useDeferredValue, useState } from 'react';
import {
  api,
  useListAdminUsersQuery,
  type AgentChoice,
  type RequestDetails,
} from '../../../api/api.generated';
import { ActionDialog, type DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useTexts } from './texts';

export function AssignDialog({ request, ...dialog }: { request: RequestDetails } & DialogControl) {
  const t = useTexts();
  const [form] = Form.useForm<AgentChoice>();
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.slice(0, 100));
  const agents = useListAdminUsersQuery({ group: 'agents', search }, { skip: !dialog.isOpen });
  const assign = useAction(api.endpoints.assignRequest, {
    form,
    success: t('assign.done'),
    failureTitle: t('assign.failed'),
    onSuccess() {
      form.resetFields();
      dialog.onClose();
    },
  });
  const options = agents.data?.items
    .filter(({ isActiveAgent, agentCode }) => isActiveAgent && agentCode !== request.agentCode)
    .map(({ id, name, agentCode }) => ({ value: id, label: [agentCode, name].join(' · ') }));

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
        <Form.Item name="agentId" label={t('assign.agent')} rules={[{ required: true }]}>
          <Select
            options={options}
            loading={agents.isFetching}
            placeholder={t('assign.search')}
            showSearch={{ filterOption: false, onSearch: setTyped }}
          />
        </Form.Item>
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
