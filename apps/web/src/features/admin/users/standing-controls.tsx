import { Button, Flex, Form, Radio } from 'antd';
import { useState } from 'react';
import type { AdminUser } from '../../../api/api.generated';
import { useAccount } from '../../../shared/session/session-context';
import { Section } from '../../../shared/ui/section';
import { CHANGES, StandingDialog, type Change } from './standing-dialog';
import { useTexts } from './texts';

/** Nobody is offered their own suspension, activation or reset, which the server would refuse. */
function changesOffered(user: AdminUser, isSelf: boolean): Change[] {
  const changes: (Change | false | null)[] = [
    user.role === 'admin' ? 'revokeAdmin' : 'grantAdmin',
    user.work && (user.isActiveAgent ? 'deactivate' : !isSelf && 'activate'),
    user.isSuspended ? 'reinstate' : !isSelf && 'suspend',
    !isSelf && 'resetFactors',
  ];
  return changes.filter((change) => typeof change === 'string');
}

export function StandingControls({ user }: { user: AdminUser }) {
  const t = useTexts();
  const isSelf = useAccount().profile.id === user.id;
  // What was asked for stays the same, even if another admin changes the user meanwhile.
  const [asked, ask] = useState<Change>();
  const canBeAgent = user.isActiveAgent === true || (user.work !== null && !isSelf);
  return (
    <Section title={t('access')}>
      <Form.Item
        layout="vertical"
        label={t('role')}
        extra={!user.work && t('agentNeedsApplication')}
        style={{ margin: 0 }}
      >
        <Radio.Group
          aria-label={t('role')}
          value={user.isActiveAgent ? 'makeAgent' : 'makeUser'}
          options={[
            { value: 'makeUser', label: t('roles.user') },
            { value: 'makeAgent', label: t('roles.agent'), disabled: !canBeAgent },
          ]}
          onChange={({ target }) => ask(target.value as Change)}
        />
      </Form.Item>
      <Flex gap={8} wrap>
        {changesOffered(user, isSelf).map((change) => (
          <Button key={change} danger={CHANGES[change].takesAway} onClick={() => ask(change)}>
            {t(`changes.${change}`)}
          </Button>
        ))}
      </Flex>
      {asked && <StandingDialog user={user} change={asked} onClose={() => ask(undefined)} />}
    </Section>
  );
}
