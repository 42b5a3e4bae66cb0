import { IdcardOutlined } from '@ant-design/icons';
import { useEffect } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { useListDocumentTypesQuery } from '../../../api/api.generated';
import { CompletenessBanner } from '../../../shared/account/completeness-banner';
import { useToast } from '../../../shared/actions/use-toast';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { useAccount } from '../../../shared/session/session-context';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { PageHeader } from '../../../shared/ui/page-header';
import { ResumedOrder } from '../drafts/resumed-order';
import { useTexts } from '../texts';
import { OrderForm } from './order-form';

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
  const [params] = useSearchParams();
  const draftId = params.get('draft');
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
            {draftId ? (
              <ResumedOrder key={draftId} type={type} draftId={draftId} />
            ) : (
              <OrderForm key={type.id} type={type} />
            )}
          </>
        );
      }}
    </QueryView>
  );
}
