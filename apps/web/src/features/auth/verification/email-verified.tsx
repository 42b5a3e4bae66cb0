import { CheckOutlined } from '@ant-design/icons';
import { useAttemptedLocation } from '../../../shared/session/attempted-location';
import { useSession } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { Progress } from '../../../shared/ui/progress';
import { LinkAccount } from '../links/link-account';
import type { OpenLink } from '../links/mailed-link';
import { useTexts } from '../texts';

export function EmailVerified({ link }: { link?: OpenLink }) {
  const t = useTexts();
  const isSignedOut = useSession().account === 'anonymous';
  const destination = useAttemptedLocation() ?? '/';
  return (
    <NoticePage
      icon={<CheckOutlined />}
      title={t('verify.verified')}
      text={t('verify.verifiedText')}
      actions={
        <LinkButton
          type="primary"
          to={isSignedOut ? '/auth' : destination}
          state={{ email: link?.accountEmail }}
        >
          {t(isSignedOut ? 'signIn' : 'continue')}
        </LinkButton>
      }
    >
      {link && <LinkAccount link={link} />}
      <Progress percent={100} status="normal" aria-label={t('verify.progress')} />
    </NoticePage>
  );
}
