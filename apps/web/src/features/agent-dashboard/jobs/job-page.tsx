import { shortId } from '@sanaga/domain';
import { Card } from 'antd';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { useGetJobQuery, type Job } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { EmptyState } from '../../../shared/queries/query-states';
import { QueryView } from '../../../shared/queries/query-view';
import { RequestDetailDialog } from '../../../shared/request-detail/request-detail-dialog';
import { LinkButton } from '../../../shared/ui/link-button';
import { PageHeader } from '../../../shared/ui/page-header';
import { Section } from '../../../shared/ui/section';
import styles from '../dashboard.module.css';
import { DocumentSummary } from '../document-summary';
import { RequestNumber } from '../job-card';
import { useTexts } from '../texts';
import type { ShownDetails } from '../work/detail-buttons';
import { DocumentWork } from './document-work';
import { JobFacts } from './job-facts';
import { JobParcel } from './job-parcel';
import { shownDocumentsOf } from './shown-documents';

export function JobPage() {
  const t = useTexts();
  const { id = '' } = useParams();
  const query = useGetJobQuery({ id });
  const back = (
    <LinkButton to="/agent/dashboard?tab=assignments">{t('tabs.assignments')}</LinkButton>
  );
  return (
    <>
      <PageHeader title={t('job.title')} extra={back} />
      <QueryView
        query={query}
        failureTitle={t('work.loadFailed')}
        notFound={<EmptyState text={t('job.gone')} />}
      >
        {(job) => <JobWork job={job} />}
      </QueryView>
    </>
  );
}

/** In the order of the work: what comes in, each document, and what goes out. */
function JobWork({ job }: { job: Job }) {
  const t = useTexts();
  const { localize } = useFormats();
  const [shown, show] = useState<ShownDetails>();
  const parcelCards = (isIncoming: boolean) =>
    job.parcels
      .filter((parcel) => parcel.isIncoming === isIncoming)
      .map((parcel) => (
        <Card key={parcel.id} size="small">
          <JobParcel job={job} parcel={parcel} />
        </Card>
      ));
  return (
    <div className={styles.cards}>
      <Card size="small">
        <Section title={t('job.summary')}>
          <JobFacts job={job} />
        </Section>
      </Card>
      {parcelCards(true)}
      {shownDocumentsOf(job).map((document) => (
        <Card key={document.id} size="small">
          <Section
            title={localize(document.documentType).name}
            label={`${localize(document.documentType).name} #${shortId(document.id)}`}
            extra={<RequestNumber id={document.id} />}
          >
            <DocumentSummary document={document} />
            <DocumentWork job={job} document={document} onShow={show} />
          </Section>
        </Card>
      ))}
      {parcelCards(false)}
      {shown && <RequestDetailDialog {...shown} reader="agent" onClose={() => show(undefined)} />}
    </div>
  );
}
