import type { JobCard } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { Fact } from '../../shared/ui/facts';
import { useTexts } from './texts';

/** What a job that is still to do asks of its agent, and what it pays. */
export function JobTerms({ job }: { job: JobCard }) {
  const t = useTexts();
  const { calendarDate, country, francs } = useFormats();
  const { destination, dueDate, incomingPapers, outlayCents, payoutCents } = job;
  const awaitsPapers = job.documents.some(
    ({ awaitsPaper, paymentStatus }) => awaitsPaper && paymentStatus === 'held',
  );
  const place = destination.country ? country(destination.country) : (destination.town ?? '');
  return (
    <>
      <Fact label={t('dueDate')}>
        {dueDate ? calendarDate(dueDate) : awaitsPapers && t('job.dueFromArrival')}
      </Fact>
      <Fact label={t('job.incoming')}>{incomingPapers > 0 && incomingPapers}</Fact>
      <Fact label={t('job.sentTo')}>{t(`job.destinations.${destination.kind}`, { place })}</Fact>
      <Fact label={t('job.outlay')}>{francs(outlayCents, 'CFA')}</Fact>
      <Fact label={t('job.commission')}>{francs(payoutCents - outlayCents, 'CFA')}</Fact>
      <Fact label={t('payout')}>
        <strong>{francs(payoutCents, 'CFA')}</strong>
      </Fact>
    </>
  );
}
