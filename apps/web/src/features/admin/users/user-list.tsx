import { Flex, Tag, Typography } from 'antd';
import type { AdminUser } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { RecordList, type RecordColumn } from '../../../shared/ui/record-list';
import { ClaimingPause } from '../decisions/claiming-pause';
import { Detailed, Unbroken } from '../lists/cells';
import { useTexts } from '../texts';
import { AgentSwitch } from './agent-switch';

function AgentStatus({
  user: { id, isActiveAgent, isClaimingPaused, agentCode },
}: {
  user: AdminUser;
}) {
  const t = useTexts();
  if (isActiveAgent === null) {
    return <Typography.Text type="secondary">{t('users.notAnAgent')}</Typography.Text>;
  }
  return (
    <Flex align="center" gap={8} wrap>
      <Tag color={isActiveAgent ? 'success' : 'default'}>
        {t(isActiveAgent ? 'users.active' : 'users.inactive')}
      </Tag>
      <Unbroken>{agentCode}</Unbroken>
      {isClaimingPaused && <ClaimingPause agentId={id} />}
    </Flex>
  );
}

export function UserList({ users }: { users: AdminUser[] }) {
  const t = useTexts();
  const { day } = useFormats();
  const columns: RecordColumn<AdminUser>[] = [
    {
      title: t('users.user'),
      card: 'title',
      render: ({ name, email }) => <Detailed detail={email}>{name ?? t('unnamed')}</Detailed>,
    },
    {
      title: t('users.role'),
      card: 'badge',
      render: ({ role }) => (
        <Tag color={role === 'user' ? 'default' : 'processing'}>{t(`users.roles.${role}`)}</Tag>
      ),
    },
    {
      title: t('users.emailStatus'),
      render: ({ emailVerified }) => (
        <Tag color={emailVerified ? 'success' : 'warning'}>
          {t(emailVerified ? 'users.verified' : 'users.unverified')}
        </Tag>
      ),
    },
    { title: t('users.agentStatus'), render: (user) => <AgentStatus user={user} /> },
    { title: t('users.joined'), render: ({ createdAt }) => <Unbroken>{day(createdAt)}</Unbroken> },
    {
      title: t('users.actions'),
      card: 'actions',
      render: (user) => user.isActiveAgent !== null && <AgentSwitch user={user} />,
    },
  ];
  return (
    <RecordList label={t('tabs.users')} items={users} columns={columns} keyOf={({ id }) => id} />
  );
}
