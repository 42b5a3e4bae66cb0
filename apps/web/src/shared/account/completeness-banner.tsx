import { Alert, Flex } from 'antd';
import { useAccount } from '../session/session-context';
import { LinkButton } from '../ui/link-button';
import { hasName } from './profile-progress';
import { useTexts } from './texts';

export function CompletenessBanner({ linksToProfile = false }) {
  const t = useTexts();
  const { profile } = useAccount();
  if (profile.profileComplete) return <Alert type="success" showIcon title={t('complete')} />;

  const labels = [
    !profile.firstName && t('firstName'),
    !profile.lastName && !profile.hasSingleName && t('lastName'),
    !profile.emailVerified && t('emailVerification'),
  ].filter(Boolean);
  return (
    <Alert
      type="warning"
      showIcon
      title={
        <Flex justify="space-between" align="center" gap={12} wrap>
          {hasName(profile) ? t('verifyToComplete') : t('missing', { labels: labels.join(', ') })}
          {linksToProfile && !hasName(profile) && (
            <LinkButton to="/profile">{t('completeProfile')}</LinkButton>
          )}
          {!profile.emailVerified && <LinkButton to="/verify-email">{t('verifyEmail')}</LinkButton>}
        </Flex>
      }
    />
  );
}
