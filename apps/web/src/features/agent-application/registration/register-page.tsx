import { UserOutlined } from '@ant-design/icons';
import { useState } from 'react';
import {
  useGetAdvertisedTermsQuery,
  useGetAgentProgrammeQuery,
  useGetApplicationDraftQuery,
} from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { PageHeader } from '../../../shared/ui/page-header';
import { OnceKnown } from '../status/once-known';
import { StandingNotice } from '../status/standing-notice';
import { useTexts } from '../texts';
import { ApplicationForm } from './application-form';
import styles from './registration.module.css';

const TERMS = ['commission', 'processing', 'review'] as const;

function Terms() {
  const t = useTexts();
  const { data } = useGetAdvertisedTermsQuery();
  if (!data) return null;
  const figures = { percent: data.commissionPercent, count: data.startTargetHours };
  return (
    <ul className={styles.terms}>
      {TERMS.map((term) => (
        <li key={term}>
          <strong>{t(`register.terms.${term}`, figures)}</strong> {t(`register.terms.${term}Text`)}
        </li>
      ))}
    </ul>
  );
}

function Registration() {
  const t = useTexts();
  const programmeQuery = useGetAgentProgrammeQuery();
  const draftQuery = useGetApplicationDraftQuery();
  const [openings, setOpenings] = useState(0);
  return (
    <div className={styles.page}>
      <PageHeader title={t('register.title')} subtitle={t('register.subtitle')} />
      <Terms />
      <QueryView query={programmeQuery}>
        {(programme) => (
          <QueryView query={draftQuery}>
            {(saved) => (
              <ApplicationForm
                key={openings}
                programme={programme}
                saved={saved}
                onProgrammeChanged={programmeQuery.refetch}
                onReopen={() => setOpenings(openings + 1)}
              />
            )}
          </QueryView>
        )}
      </QueryView>
    </div>
  );
}

export function RegisterPage() {
  const t = useTexts();
  const { profile, viewer } = useAccount();
  if (viewer.application === 'pending') return <StandingNotice title={t('register.exists')} />;
  if (viewer.application === 'approved' || viewer.agent === 'active') return <StandingNotice />;
  if (!profile.profileComplete) {
    return (
      <NoticePage
        icon={<UserOutlined />}
        title={t('register.completeProfile')}
        actions={
          <LinkButton type="primary" to="/profile">
            {t('register.toProfile')}
          </LinkButton>
        }
      />
    );
  }
  return (
    <OnceKnown>
      <Registration />
    </OnceKnown>
  );
}
