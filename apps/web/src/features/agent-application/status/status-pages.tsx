import { FileSearchOutlined } from '@ant-design/icons';
import { Navigate } from 'react-router-dom';
import { useAccount } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { useTexts } from '../texts';
import { OnceKnown } from './once-known';
import { ReviewProgress } from './review-progress';
import { standingOf, type Standing } from './standing';
import { StandingNotice } from './standing-notice';

const STATUS_PAGE = '/agent/application-status';

export function ApplicationStatusPage() {
  return (
    <OnceKnown>
      <StandingNotice />
    </OnceKnown>
  );
}

/** A page for one standing gives way as soon as that is no longer true. */
function PageFor({ standing }: { standing: Standing }) {
  const isTrue = standingOf(useAccount().viewer) === standing;
  return isTrue ? <StandingNotice /> : <Navigate to={STATUS_PAGE} replace />;
}

export const PendingPage = () => <PageFor standing="pending" />;

export const RejectedPage = () => <PageFor standing="rejected" />;

export function InReviewPage() {
  const t = useTexts();
  const { application } = useAccount();
  if (application?.status !== 'pending') return <Navigate to={STATUS_PAGE} replace />;
  return (
    <NoticePage
      icon={<FileSearchOutlined />}
      title={t('standing.inReview')}
      text={t('standing.inReviewText')}
      actions={<LinkButton to={STATUS_PAGE}>{t('standing.toStatus')}</LinkButton>}
    >
      <ReviewProgress completed={application.completedStages} />
    </NoticePage>
  );
}
