import { Typography } from 'antd';
import type { ReactNode } from 'react';
import type { JobCard } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Fact, Facts } from '../../../shared/ui/facts';
import { DocumentRow, DocumentSummary } from '../document-summary';
import { onlyDocumentOf } from '../job-card';
import { JobTerms } from '../job-terms';
import { useTexts } from '../texts';

/** All that an agent may know before claiming. `children` are further facts. */
export function OfferSummary({ offer, children }: { offer: JobCard; children?: ReactNode }) {
  const t = useTexts();
  const { day, francs } = useFormats();
  const only = onlyDocumentOf(offer);
  return (
    <>
      {only ? (
        <DocumentSummary document={only} />
      ) : (
        offer.documents.map((document) => <DocumentRow key={document.id} document={document} />)
      )}
      <Facts>
        <Fact label={t('town')}>{offer.town}</Fact>
        <Fact label={t('client')}>{offer.clientName}</Fact>
        <Fact label={t('requested')}>{day(offer.createdAt)}</Fact>
        <JobTerms job={offer} />
        <Fact label={t('fee')}>{francs(offer.feeCents, 'CFA')}</Fact>
        {children}
      </Facts>
      {!only && (
        <Typography.Text type="secondary">
          {t('pool.wholeJob', { total: offer.documents.length })}
        </Typography.Text>
      )}
    </>
  );
}
