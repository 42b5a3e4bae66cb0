import { fullName } from '@sanaga/domain';
import { Card, Flex, Tag, Typography } from 'antd';
import { useAccount } from '../../shared/session/session-context';
import { ProfileAvatar } from '../../shared/ui/profile-avatar';
import { AvatarButtons } from './avatar-buttons';
import { useTexts } from './texts';

export function ProfileSummary() {
  const t = useTexts();
  const { profile } = useAccount();
  return (
    <Card>
      <Flex align="center" gap={16} wrap>
        <ProfileAvatar profile={profile} size={64} />
        <Flex vertical gap={2} style={{ flex: '1 1 180px', minWidth: 0 }}>
          <Typography.Text strong style={{ fontSize: 18 }}>
            {fullName(profile)}
          </Typography.Text>
          <Typography.Text type="secondary">{profile.email}</Typography.Text>
          <Flex gap={6} wrap style={{ marginTop: 4 }}>
            <Tag color={profile.emailVerified ? 'success' : 'warning'}>
              {t(profile.emailVerified ? 'verified' : 'pending')}
            </Tag>
            {profile.profileComplete && <Tag color="success">{t('profileComplete')}</Tag>}
            {profile.isAdmin && <Tag color="processing">{t('admin')}</Tag>}
          </Flex>
        </Flex>
        <AvatarButtons />
      </Flex>
    </Card>
  );
}
