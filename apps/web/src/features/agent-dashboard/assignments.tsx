import { outcomeOf } from '@sanaga/domain';
import { Button, Flex, Tag } from 'antd';
import { useState } from 'react';
import { api, type Assignment } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import type { DetailTab } from '../../shared/request-detail/request-detail';
import { RequestDetailDialog } from '../../shared/request-detail/request-detail-dialog';
import { Fact, Facts } from '../../shared/ui/facts';
import styles from './dashboard.module.css';
import { RequestCard } from './request-card';
import { ScrollToCard } from './scroll-to-card';
import { useTexts } from './texts';
import { Workbench } from './workbench';

const isOpen = ({ paymentStatus }: Assignment): boolean => paymentStatus === 'held';

interface AssignmentsProps {
  /** The request that was just claimed, which is brought into view. */
  claimedId: string | null;
  onBrowse: () => void;
}

export function Assignments({ claimedId, onBrowse }: AssignmentsProps) {
  const t = useTexts();
  // Two lists, so that an old job that is still open never hides behind newer, finished ones.
  const open = usePagedList(api.endpoints.listAssignments, { open: true });
  const finished = usePagedList(api.endpoints.listAssignments, { open: false });
  const [shown, show] = useState<{ id: string; firstTab: DetailTab }>();
  const links = ({ id }: Assignment) => (
    <>
      <Button onClick={() => show({ id, firstTab: 'overview' })}>{t('viewDetails')}</Button>
      <Button onClick={() => show({ id, firstTab: 'messages' })}>{t('messages')}</Button>
    </>
  );
  const cards = (label: string, assignments: Assignment[]) => (
    <ul aria-label={label} className={styles.cards}>
      {assignments.map((assignment) => (
        <RequestCard key={assignment.id} request={assignment}>
          {assignment.id === claimedId && <ScrollToCard />}
          <AssignmentFacts assignment={assignment} />
          {isOpen(assignment) ? (
            <Workbench id={assignment.id}>{links(assignment)}</Workbench>
          ) : (
            assignment.canOpen && <div className={styles.buttons}>{links(assignment)}</div>
          )}
        </RequestCard>
      ))}
    </ul>
  );
  return (
    <Flex vertical gap={16}>
      <PagedView
        list={open}
        failureTitle={t('work.loadFailed')}
        empty={
          !finished.items?.length && (
            <EmptyState text={t('work.empty')}>
              <Button onClick={onBrowse}>{t('work.browse')}</Button>
            </EmptyState>
          )
        }
      >
        {(assignments) => cards(t('tabs.assignments'), assignments)}
      </PagedView>
      <PagedView list={finished} failureTitle={t('work.loadFailed')} empty={null}>
        {(assignments) => cards(t('stats.completed'), assignments)}
      </PagedView>
      {shown && <RequestDetailDialog {...shown} reader="agent" onClose={() => show(undefined)} />}
    </Flex>
  );
}

function AssignmentFacts({ assignment }: { assignment: Assignment }) {
  const t = useTexts();
  const formats = useFormats();
  const { agentAssignedAt } = assignment;
  const { agentPay } = outcomeOf(assignment);
  return (
    <Facts>
      <Fact label={t('town')}>{assignment.town}</Fact>
      <Fact label={t('client')}>{assignment.clientName}</Fact>
      <Fact label={t('assigned')}>{agentAssignedAt && formats.day(agentAssignedAt)}</Fact>
      <Fact label={t('dueDate')}>
        {agentPay === 'awaited' && formats.calendarDate(assignment.estimatedCompletionDate)}
      </Fact>
      <Fact label={t('payout')}>
        {agentPay === 'none' ? (
          t('noPayout')
        ) : (
          <strong>{formats.francs(assignment.payoutCents, 'CFA')} </strong>
        )}
        {agentPay === 'earned' && (
          <Tag color="success" variant="outlined">
            {t('earned')}
          </Tag>
        )}
      </Fact>
      <Fact label={t('decision')}>{assignment.resolutionNotes}</Fact>
    </Facts>
  );
}
