import { Button } from 'antd';
import { useState } from 'react';
import { api, type Assignment } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import type { DetailTab } from '../../shared/request-detail/request-detail';
import { RequestDetailDialog } from '../../shared/request-detail/request-detail-dialog';
import { Fact, Facts } from '../../shared/ui/facts';
import { PaymentStatusTag } from '../../shared/ui/status-tags';
import styles from './dashboard.module.css';
import { RequestCard } from './request-card';
import { useTexts } from './texts';
import { Workbench } from './workbench';

const isOpen = ({ paymentStatus }: Assignment): boolean => paymentStatus === 'held';
const openFirst = (a: Assignment, b: Assignment): number => Number(isOpen(b)) - Number(isOpen(a));

export function Assignments({ onBrowse }: { onBrowse: () => void }) {
  const t = useTexts();
  const list = usePagedList(api.endpoints.listAssignments, {});
  const [shown, show] = useState<{ id: string; firstTab: DetailTab }>();
  const links = ({ id }: Assignment) => (
    <>
      <Button onClick={() => show({ id, firstTab: 'overview' })}>{t('viewDetails')}</Button>
      <Button onClick={() => show({ id, firstTab: 'messages' })}>{t('messages')}</Button>
    </>
  );
  return (
    <>
      <PagedView
        list={list}
        failureTitle={t('work.loadFailed')}
        empty={
          <EmptyState text={t('work.empty')}>
            <Button onClick={onBrowse}>{t('work.browse')}</Button>
          </EmptyState>
        }
      >
        {(assignments) => (
          <ul aria-label={t('tabs.assignments')} className={styles.cards}>
            {assignments.toSorted(openFirst).map((assignment) => (
              <RequestCard key={assignment.id} request={assignment}>
                <AssignmentFacts assignment={assignment} />
                {isOpen(assignment) ? (
                  <Workbench id={assignment.id}>{links(assignment)}</Workbench>
                ) : (
                  <div className={styles.buttons}>{links(assignment)}</div>
                )}
              </RequestCard>
            ))}
          </ul>
        )}
      </PagedView>
      {shown && <RequestDetailDialog {...shown} reader="agent" onClose={() => show(undefined)} />}
    </>
  );
}

function AssignmentFacts({ assignment }: { assignment: Assignment }) {
  const t = useTexts();
  const formats = useFormats();
  const { agentAssignedAt, paymentStatus } = assignment;
  return (
    <Facts>
      <Fact label={t('town')}>{assignment.town}</Fact>
      <Fact label={t('client')}>{assignment.clientName}</Fact>
      <Fact label={t('assigned')}>{agentAssignedAt && formats.day(agentAssignedAt)}</Fact>
      <Fact label={t('dueDate')}>{formats.calendarDate(assignment.estimatedCompletionDate)}</Fact>
      <Fact label={t('payout')}>
        {paymentStatus !== 'refunded' && (
          <strong>{formats.francs(assignment.payoutCents, 'CFA')} </strong>
        )}
        {paymentStatus !== 'held' && <PaymentStatusTag status={paymentStatus} />}
      </Fact>
    </Facts>
  );
}
