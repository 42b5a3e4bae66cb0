import { CheckOutlined } from '@ant-design/icons';
import { useAttemptedLocation } from '../../../shared/session/attempted-location';
import { useSession } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { Progress } from '../../../shared/ui/progress';
import { useTexts } from '../texts';

export function EmailVerified() {
  const t = useTexts();
  const isSignedOut = useSession().account === 'anonymous';
  const destination = useAttemptedLocation() ?? '/';
  return (
    <NoticePage
      icon={<CheckOutlined />}
      title={t('verify.verified')}
      text={t('verify.verifiedText')}
      actions={
        <LinkButton type="primary" to={isSignedOut ? '/auth' : destination}>
          {t(isSignedOut ? 'signIn' : 'continue')}
        </LinkButton>
      }
    >
      <Progress percent={100} status="normal" aria-label={t('verify.progress')} />
    </NoticePage>
  );
}
