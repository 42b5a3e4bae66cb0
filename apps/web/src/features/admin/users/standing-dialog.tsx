import { Alert, Form } from 'antd';
import {
  api,
  type AdminUser,
  type DeactivateAgentApiArg,
  type Deactivation,
} from '../../../api/api.generated';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { ReasonField } from './reason-field';
import { useTexts } from './texts';

/** The role "Agent" is an active agent profile, so two pairs of these share their endpoints. */
export const CHANGES = {
  makeAgent: { endpoint: 'activateAgent', of: 'role', takesAway: false },
  makeUser: { endpoint: 'deactivateAgent', of: 'role', takesAway: true },
  activate: { endpoint: 'activateAgent', of: 'agent', takesAway: false },
  deactivate: { endpoint: 'deactivateAgent', of: 'agent', takesAway: true },
  grantAdmin: { endpoint: 'grantAdmin', of: 'admin', takesAway: false },
  revokeAdmin: { endpoint: 'revokeAdmin', of: 'admin', takesAway: true },
  reinstate: { endpoint: 'reinstateUser', of: 'account', takesAway: false },
  suspend: { endpoint: 'suspendUser', of: 'account', takesAway: true },
  resetFactors: { endpoint: 'resetSecondFactors', of: 'factors', takesAway: true },
} as const;
export type Change = keyof typeof CHANGES;

interface StandingDialogProps {
  user: AdminUser;
  change: Change;
  onClose: () => void;
}

export function StandingDialog({ user, change, onClose }: StandingDialogProps) {
  const t = useTexts();
  const { endpoint, of, takesAway } = CHANGES[change];
  const [form] = Form.useForm<Deactivation>();
  const action = useAction<DeactivateAgentApiArg, unknown>(api.endpoints[endpoint], {
    success: t(`updated.${of}`),
    failureTitle: t(`notUpdated.${of}`),
    onSuccess: onClose,
  });
  const strandsRequests = endpoint === 'deactivateAgent' || endpoint === 'suspendUser';
  const count = strandsRequests ? (user.work?.openRequests ?? 0) : 0;
  return (
    <ActionDialog
      isOpen
      title={t(`changes.${change}`)}
      text={t(`effects.${endpoint}`, { name: user.name ?? user.email ?? t('roles.user') })}
      confirm={t(`changes.${change}`)}
      danger={takesAway}
      isRunning={action.isRunning}
      onConfirm={form.submit}
      onClose={onClose}
    >
      <Form
        form={form}
        name="standing"
        layout="vertical"
        requiredMark={false}
        onFinish={(deactivation) => void action.run({ id: user.id, deactivation })}
      >
        {endpoint === 'deactivateAgent' && <ReasonField />}
      </Form>
      {count > 0 && <Alert type="warning" showIcon title={t('willStrand', { count })} />}
    </ActionDialog>
  );
}
