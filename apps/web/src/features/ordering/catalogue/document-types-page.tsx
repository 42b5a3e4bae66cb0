import { Flex } from 'antd';
import { useListDocumentTypesQuery } from '../../../api/api.generated';
import { CompletenessBanner } from '../../../shared/account/completeness-banner';
import { DraftList } from '../../../shared/drafts/draft-list';
import { EmptyState } from '../../../shared/queries/query-states';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { PageHeader } from '../../../shared/ui/page-header';
import { EscrowPromise } from '../escrow-promise';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import { DocumentTypeCard } from './document-type-card';

export function DocumentTypesPage() {
  const t = useTexts();
  const { profile } = useAccount();
  const types = useListDocumentTypesQuery();
  return (
    <>
      <PageHeader title={t('types.title')} subtitle={t('types.subtitle')} />
      <Flex vertical gap={16}>
        {!profile.profileComplete && <CompletenessBanner linksToProfile />}
        <DraftList />
        <QueryView query={types}>
          {({ items }) =>
            items.length === 0 ? (
              <EmptyState text={t('types.none')} />
            ) : (
              <ul className={styles.types} aria-label={t('types.list')}>
                {items.map((type) => (
                  <li key={type.id}>
                    <DocumentTypeCard type={type} />
                  </li>
                ))}
              </ul>
            )
          }
        </QueryView>
        <EscrowPromise />
      </Flex>
    </>
  );
}
