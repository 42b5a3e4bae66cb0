import { Card, Tag, Typography } from 'antd';
import { useGetAdvertisedTermsQuery, type RequestSummary } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useAccount } from '../../../shared/session/session-context';
import { Fact, Facts } from '../../../shared/ui/facts';
import { LinkButton } from '../../../shared/ui/link-button';
import { useTexts } from '../texts';

export function QuickStats({ latest }: { latest?: RequestSummary }) {
  const t = useTexts();
  const { day } = useFormats();
  const { profile } = useAccount();
  const email = (
    <Tag color={profile.emailVerified ? 'success' : 'warning'}>
      {t(profile.emailVerified ? 'stats.verified' : 'stats.pending')}
    </Tag>
  );
  return (
    <Card title={t('stats.title')}>
      <Facts>
        <Fact label={t('stats.memberSince')}>{day(profile.createdAt)}</Fact>
        <Fact label={t('stats.email')}>{email}</Fact>
        <Fact label={t('stats.latest')}>{latest && day(latest.createdAt)}</Fact>
      </Facts>
    </Card>
  );
}

export function BecomeAgentCard() {
  const t = useTexts();
  const { profile, viewer } = useAccount();
  const { data: terms } = useGetAdvertisedTermsQuery();
  if (viewer.agent) return null;
  return (
    <Card title={t('agent.title')}>
      {terms && (
        <Typography.Paragraph type="secondary">
          {t('agent.text', { percent: terms.commissionPercent })}
        </Typography.Paragraph>
      )}
      {viewer.application === 'pending' ? (
        <LinkButton to="/agent/application-status">{t('agent.status')}</LinkButton>
      ) : (
        <LinkButton to="/agent/register" disabled={!profile.profileComplete}>
          {t('agent.apply')}
        </LinkButton>
      )}
    </Card>
  );
}
