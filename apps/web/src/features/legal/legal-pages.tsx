import { FileUnknownOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import { useListLegalDocumentsQuery, type LegalDocumentType } from '../../api/api.generated';
import { useLanguage } from '../../shared/i18n/language';
import { Loading } from '../../shared/queries/query-states';
import { LinkButton } from '../../shared/ui/link-button';
import { NoticePage } from '../../shared/ui/notice-page';
import { PageHeader } from '../../shared/ui/page-header';
import { LegalText, VersionLine } from './legal-text';
import { useTexts } from './texts';

function LegalPage({ type }: { type: LegalDocumentType }) {
  const t = useTexts();
  const { data, isLoading } = useListLegalDocumentsQuery({ language: useLanguage() });
  const document = data?.items.find(({ documentType }) => documentType === type);

  if (isLoading) return <Loading />;
  if (!document) {
    return (
      <NoticePage
        icon={<FileUnknownOutlined />}
        tone="warning"
        title={t(`notFound.${type}`)}
        text={t('unavailable')}
        actions={
          <LinkButton type="primary" to="/">
            {t('backHome')}
          </LinkButton>
        }
      />
    );
  }
  return (
    <article style={{ maxWidth: 760 }}>
      <PageHeader title={document.title} subtitle={<VersionLine document={document} />} />
      <Card>
        <LegalText content={document.content} headingLevel={2} />
      </Card>
    </article>
  );
}

export const TermsPage = () => <LegalPage type="terms_of_service" />;

export const PrivacyPage = () => <LegalPage type="privacy_policy" />;
