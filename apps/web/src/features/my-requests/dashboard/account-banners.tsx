import { Alert } from 'antd';
import { CompletenessBanner } from '../../../shared/account/completeness-banner';
import { useAccount } from '../../../shared/session/session-context';
import { useSharedTexts } from '../../../shared/texts';
import { useTexts } from '../texts';

export function AccountBanners() {
  const t = useTexts();
  const shared = useSharedTexts();
  const { profile } = useAccount();
  return (
    <>
      {!profile.emailVerified && (
        <Alert
          type="info"
          showIcon
          closable={{ closeIcon: true, 'aria-label': shared('close') }}
          title={t('banner.unverified')}
          description={t('banner.unverifiedText', { email: profile.email })}
        />
      )}
      {!profile.profileComplete && <CompletenessBanner linksToProfile />}
    </>
  );
}
