import { GoogleOutlined } from '@ant-design/icons';
import { Button, Form, Typography } from 'antd';
import { useLocation } from 'react-router-dom';
import { api, useGetSecuritySettingsQuery } from '../../api/api.generated';
import { useAction } from '../actions/use-action';
import { useTexts } from './texts';

/** A sign-in stops being recent without any news from the server. */
const KEPT_FRESH = { refetchOnMountOrArgChange: true, pollingInterval: 30_000 };

/** Takes an account without a password through Google and back, which stands in for one. */
export function GoogleConfirmation() {
  const t = useTexts();
  const { pathname, search } = useLocation();
  const { data: settings } = useGetSecuritySettingsQuery(undefined, KEPT_FRESH);
  const start = useAction(api.endpoints.startGoogleSignIn, {
    onSuccess: ({ url }) => location.assign(url),
  });
  if (settings?.signedInRecently !== false) return null;
  return (
    <Form.Item>
      <Typography.Paragraph type="secondary">{t('google.confirmText')}</Typography.Paragraph>
      <Button
        icon={<GoogleOutlined aria-hidden />}
        loading={start.isRunning}
        onClick={() => void start.run({ googleStart: { returnTo: pathname + search } })}
      >
        {t('google.confirm')}
      </Button>
    </Form.Item>
  );
}
