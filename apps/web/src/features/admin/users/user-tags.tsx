import { Flex, Tag } from 'antd';
import type { AdminUser } from '../../../api/api.generated';
import { useTexts } from './texts';

interface UserProps {
  user: AdminUser;
}

export function RoleTags({ user: { role, isSuspended } }: UserProps) {
  const t = useTexts();
  return (
    <Flex gap={4} wrap>
      <Tag color={role === 'user' ? 'default' : 'processing'}>{t(`roles.${role}`)}</Tag>
      {isSuspended && <Tag color="error">{t('suspended')}</Tag>}
    </Flex>
  );
}

export function EmailTag({ user: { emailVerified } }: UserProps) {
  const t = useTexts();
  return (
    <Tag color={emailVerified ? 'success' : 'warning'}>
      {t(emailVerified ? 'verified' : 'unverified')}
    </Tag>
  );
}

export function AgentTag({ user: { isActiveAgent } }: UserProps) {
  const t = useTexts();
  return (
    <Tag color={isActiveAgent ? 'success' : 'default'}>
      {t(isActiveAgent ? 'active' : 'inactive')}
    </Tag>
  );
}
