import { shortId } from '@sanaga/domain';
import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { JobCard as Outline } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { Section } from '../../shared/ui/section';
import { useTexts } from './texts';

export const onlyDocumentOf = ({ documents }: Outline) =>
  documents.length === 1 ? documents[0] : undefined;

export function useJobTitle(job: Outline): string {
  const t = useTexts();
  const { localize } = useFormats();
  const only = onlyDocumentOf(job);
  if (only) return localize(only.documentType).name;
  const total = job.documents.length;
  return total === 0 ? t('job.papersOnly') : t('job.documents', { total });
}

export function RequestNumber({ id }: { id: string }) {
  return <Typography.Text type="secondary">#{shortId(id)}</Typography.Text>;
}

/** A job in one of the dashboard's lists. */
export function JobCard({ job, children }: { job: Outline; children: ReactNode }) {
  const only = onlyDocumentOf(job);
  const title = useJobTitle(job);
  return (
    <li>
      <Card size="small">
        <Section
          title={title}
          label={`${title} #${shortId(job.documents[0]?.id ?? job.id)}`}
          extra={only && <RequestNumber id={only.id} />}
        >
          {children}
        </Section>
      </Card>
    </li>
  );
}
