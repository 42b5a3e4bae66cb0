import { CheckCircleFilled, RightOutlined } from '@ant-design/icons';
import { Card, Typography } from 'antd';
import { Link } from 'react-router-dom';
import { useCountRequestsQuery } from '../../api/api.generated';
import { saveLocalChoice, useLocalChoice } from '../browser/local-choice';
import { useAccount } from '../session/session-context';
import { Progress } from '../ui/progress';
import styles from './onboarding-card.module.css';
import { hasName } from './profile-progress';
import { useTexts } from './texts';

/** The five first steps. It goes away when all are done. */
export function OnboardingCard() {
  const t = useTexts();
  const { profile, viewer } = useAccount();
  const { data: counts } = useCountRequestsQuery();
  const exploredKey = `agent-programme-seen.${profile.id}`;
  const hasExplored = useLocalChoice(exploredKey) ?? viewer.agent ?? viewer.application;

  const steps = [
    { name: 'verify-email', to: '/verify-email', isDone: profile.emailVerified },
    { name: 'complete-profile-basic', to: '/profile', isDone: hasName(profile) },
    {
      name: 'complete-profile-details',
      to: profile.countryOfResidence ? '/profile?tab=contact' : '/profile',
      isDone: Boolean(profile.countryOfResidence && profile.phone),
    },
    { name: 'first-document-request', to: '/request/new', isDone: Boolean(counts?.total) },
    { name: 'explore-agent-program', to: '/agent/register', isDone: Boolean(hasExplored) },
  ] as const;
  const done = steps.filter(({ isDone }) => isDone).length;
  if (!counts || done === steps.length) return null;

  const progress = t('onboarding.progress', { done, total: steps.length });
  return (
    <Card title={t('onboarding.title')}>
      <Typography.Text type="secondary">{progress}</Typography.Text>
      <Progress percent={Math.round((100 * done) / steps.length)} aria-label={progress} />
      <ol className={styles.steps}>
        {steps.map(({ name, to, isDone }, index) => (
          <li key={name}>
            {isDone ? (
              <span className={styles.step} data-done>
                <CheckCircleFilled className={styles.tick} aria-label={t('onboarding.done')} />
                {t(`onboarding.${name}`)}
              </span>
            ) : (
              <Link
                to={to}
                className={styles.step}
                onClick={() =>
                  name === 'explore-agent-program' && saveLocalChoice(exploredKey, 'yes')
                }
              >
                <span className={styles.number} aria-hidden>
                  {index + 1}
                </span>
                {t(`onboarding.${name}`)}
                <RightOutlined className={styles.arrow} aria-hidden />
              </Link>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
