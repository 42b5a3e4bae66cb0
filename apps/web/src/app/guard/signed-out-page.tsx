import { LogoutOutlined } from '@ant-design/icons';
import { App } from 'antd';
import { useEffect } from 'react';
import { NoticePage } from '../../shared/ui/notice-page';
import { useTexts } from '../texts';

/** Shows until the server has ended the sign-in. It needs no download, so it works offline. */
export function SignedOutPage() {
  const t = useTexts();
  const { notification } = App.useApp();
  useEffect(() => notification.destroy(), [notification]);
  return (
    <main style={{ padding: 16 }}>
      <NoticePage icon={<LogoutOutlined />} title={t('signedOut')} text={t('signedOutText')} />
    </main>
  );
}
