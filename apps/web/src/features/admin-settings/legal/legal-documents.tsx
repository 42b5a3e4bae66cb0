import { Button, Card, Tag } from 'antd';
import { useState } from 'react';
import { api, type ContractVersionSummary as Version } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList, type PagedItems } from '../../../shared/queries/use-paged-list';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { Section } from '../../../shared/ui/section';
import { useTexts } from '../texts';
import type { DocumentKind } from './use-version';
import { VersionDialog } from './version-dialog';
import { VersionForm } from './version-form';

const limit = 5;

function Versions({ kind, list }: { kind: DocumentKind; list: PagedItems<Version> }) {
  const t = useTexts();
  const { calendarDate } = useFormats();
  const [reading, setReading] = useState<Version>();
  const [baseId, setBaseId] = useState<string>();
  const title = t(`legal.${kind}`);
  const inForce = list.items?.find(({ isActive }) => isActive);

  const columns: RecordColumn<Version>[] = [
    { title: t('legal.version'), card: 'title', render: ({ version }) => version },
    { title: t('legal.since'), render: ({ effectiveDate }) => calendarDate(effectiveDate) },
    {
      title: t('status'),
      card: 'badge',
      render: ({ isActive }) => (
        <Tag color={isActive ? 'success' : 'default'}>
          {t(isActive ? 'legal.inForce' : 'legal.replaced')}
        </Tag>
      ),
    },
    {
      title: t('actions'),
      card: 'actions',
      render: (version) => <Button onClick={() => setReading(version)}>{t('legal.read')}</Button>,
    },
  ];

  const write = inForce && !baseId && (
    <Button onClick={() => setBaseId(inForce.id)}>{t('legal.new')}</Button>
  );

  return (
    <Card>
      <Section title={title} extra={write}>
        {baseId && <VersionForm kind={kind} baseId={baseId} onClose={() => setBaseId(undefined)} />}
        <PagedTable list={list} label={title} columns={columns} />
      </Section>
      {reading && (
        <VersionDialog
          kind={kind}
          id={reading.id}
          title={`${title} ${reading.version}`}
          onClose={() => setReading(undefined)}
        />
      )}
    </Card>
  );
}

export function LegalDocuments() {
  const { listLegalVersions, listContractVersions } = api.endpoints;
  const terms = usePagedList(listLegalVersions, { documentType: 'terms_of_service', limit });
  const privacy = usePagedList(listLegalVersions, { documentType: 'privacy_policy', limit });
  const contract = usePagedList(listContractVersions, { limit });
  return (
    <>
      <Versions kind="terms_of_service" list={terms} />
      <Versions kind="privacy_policy" list={privacy} />
      <Versions kind="agent_contract" list={contract} />
    </>
  );
}
