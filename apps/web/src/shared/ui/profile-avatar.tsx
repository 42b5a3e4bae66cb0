import { Avatar } from 'antd';
import type { Profile } from '../../api/api.generated';

export function ProfileAvatar({ profile, size }: { profile: Profile; size: number }) {
  return (
    <Avatar
      src={profile.profileImageUrl}
      alt=""
      size={size}
      style={{
        flex: 'none',
        color: 'var(--ant-color-primary)',
        background: 'var(--ant-color-primary-bg)',
        fontSize: size * 0.38,
        fontWeight: 600,
      }}
    >
      {profile.email.slice(0, 2).toUpperCase()}
    </Avatar>
  );
}
