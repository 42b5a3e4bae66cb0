import { IdcardOutlined } from '@ant-design/icons';
import { useEffect } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { useListDocumentTypesQuery } from '../../../api/api.generated';
import { CompletenessBanner } from '../../../shared/account/completeness-banner';
import { useToast } from '../../../shared/actions/use-toast';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { PageHeader } from '../../../shared/ui/page-header';
import { OpenedOrder } from '../drafts/opened-order';
import { useTexts } from '../texts';

function UnknownType() {
  const t = useTexts();
  const toast = useToast();
  useEffect(() => toast.error(t('form.unknownType')), [t, toast]);
  return <Navigate to="/request/new" replace />;
}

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
  const { documentTypeId } = useParams();
  const { localize } = useFormats();
  const { profile } = useAccount();
  const types = useListDocumentTypesQuery();
  if (!profile.profileComplete) return <ProfileNeeded />;

  return (
    <QueryView query={types}>
      {({ items }) => {
        const type = items.find(({ id }) => id === documentTypeId);
        if (!type) return <UnknownType />;
        const { name, description } = localize(type);
        return (
          <>
            <PageHeader title={name} subtitle={description} />
            <OpenedOrder key={type.id} type={type} />
          </>
        );
      }}
    </QueryView>
  );
}
