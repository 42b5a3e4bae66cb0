import {
  CheckCircleOutlined,
  ClockCircleOutlined,
  CloseCircleOutlined,
  PauseCircleOutlined,
  SolutionOutlined,
} from '@ant-design/icons';
import { Card, Flex } from 'antd';
import { useGetAgentStandingQuery } from '../../../api/api.generated';
import { StaffNotice } from '../../../shared/account/staff-notice';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useAccount } from '../../../shared/session/session-context';
import { Fact, Facts } from '../../../shared/ui/facts';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { ApplicationTag } from '../application-tag';
import { useTexts } from '../texts';
import { ReviewerNote } from './reviewer-note';
import { standingOf } from './standing';

const NOTICES = {
  none: { Icon: SolutionOutlined, tone: 'primary', to: '/agent/register' },
  pending: { Icon: ClockCircleOutlined, tone: 'warning', to: '/agent/in-review' },
  rejected: { Icon: CloseCircleOutlined, tone: 'error', to: '/agent/register' },
  approved: { Icon: CheckCircleOutlined, tone: 'primary', to: '/agent/dashboard' },
  suspended: { Icon: PauseCircleOutlined, tone: 'warning', to: '/dashboard' },
} as const;

function Particulars() {
  const t = useTexts();
  const { day } = useFormats();
  const { application: latest, agentProfile, viewer } = useAccount();
  // "Approved" beside "suspended" would only confuse.
  const application = viewer.agent === 'inactive' && latest?.status === 'approved' ? null : latest;
  const reason = useGetAgentStandingQuery().data?.deactivationReason ?? null;
  const areas = (agentProfile ?? application)?.coverageAreas;
  return (
    <Flex vertical gap={12}>
      {viewer.agent === 'inactive' && (
        <StaffNotice title={t('standing.deactivated')} reason={reason} />
      )}
      <ReviewerNote application={application} />
      <Card size="small">
        <Facts>
          <Fact label={t('fields.status')}>
            {application && <ApplicationTag status={application.status} />}
          </Fact>
          <Fact label={t('standing.agentCode')}>{agentProfile?.agentCode}</Fact>
          <Fact label={t('fields.coverage')}>{areas?.join(', ')}</Fact>
          <Fact label={t('fields.appliedOn')}>{application && day(application.createdAt)}</Fact>
          <Fact label={t('fields.reviewedOn')}>
            {application?.reviewedAt && day(application.reviewedAt)}
          </Fact>
        </Facts>
      </Card>
    </Flex>
  );
}

/** Tells the reader where they stand in the programme, and the way on. */
export function StandingNotice({ title }: { title?: string }) {
  const t = useTexts();
  const standing = standingOf(useAccount().viewer);
  const { Icon, tone, to } = NOTICES[standing];
  return (
    <NoticePage
      icon={<Icon />}
      tone={tone}
      title={title ?? t(`standing.${standing}.title`)}
      text={t(`standing.${standing}.text`)}
      actions={
        <LinkButton type="primary" to={to}>
          {t(`standing.${standing}.action`)}
        </LinkButton>
      }
    >
      {standing !== 'none' && <Particulars />}
    </NoticePage>
  );
}
