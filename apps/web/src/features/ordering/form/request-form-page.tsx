import { IdcardOutlined } from '@ant-design/icons';
import { useParams } from 'react-router-dom';
import { useListDocumentTypesQuery } from '../../../api/api.generated';
import { CompletenessBanner } from '../../../shared/account/completeness-banner';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { OpenedOrder } from '../drafts/opened-order';
import { useTexts } from '../texts';

function ProfileNeeded() {
  const t = useTexts();
  return (
    <NoticePage
      icon={<IdcardOutlined />}
      title={t('profile.title')}
      text={t('profile.text')}
      actions={
        <LinkButton type="primary" to="/profile">
          {t('profile.complete')}
        </LinkButton>
      }
    >
      <CompletenessBanner />
    </NoticePage>
  );
}

export function RequestFormPage() {
  const { documentTypeId = '' } = useParams();
  const { profile } = useAccount();
  const types = useListDocumentTypesQuery();
  if (!profile.profileComplete) return <ProfileNeeded />;

  return (
    <QueryView query={types}>
      {({ items }) => (
        <OpenedOrder key={documentTypeId} documentTypeId={documentTypeId} types={items} />
      )}
    </QueryView>
  );
}
