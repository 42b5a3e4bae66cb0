import { BellOutlined } from '@ant-design/icons';
import { Badge } from 'antd';
import { LinkButton } from '../../shared/ui/link-button';
import { useTexts } from './texts';
import { useUnreadCount } from './use-unread-count';

export function NotificationBell() {
  const t = useTexts();
  const count = useUnreadCount();
  return (
    <LinkButton
      type="text"
      to="/notifications"
      aria-label={count > 0 ? t('bell', { count }) : t('title')}
      icon={
        <Badge count={count} size="small" offset={[2, -2]}>
          <BellOutlined aria-hidden style={{ fontSize: 18 }} />
        </Badge>
      }
    />
  );
}
