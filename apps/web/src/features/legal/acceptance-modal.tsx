import { Button, Flex, Form, Modal, Typography } from 'antd';
import { Link } from 'react-router-dom';
import {
  api,
  useListLegalDocumentsQuery,
  type LegalDocument,
  type LegalDocumentType,
} from '../../api/api.generated';
import {
  hasTickedBoth,
  LegalCheckboxes,
  type LegalTicks,
} from '../../shared/account/legal-checkboxes';
import { useAction } from '../../shared/actions/use-action';
import { useLanguage } from '../../shared/i18n/language';
import { QueryView } from '../../shared/queries/query-view';
import { useSignOut } from '../../shared/session/session-changes';
import { LegalReader } from './legal-reader';
import { useTexts } from './texts';

export function AcceptanceModal() {
  const t = useTexts();
  const signOut = useSignOut();
  const documents = useListLegalDocumentsQuery({ language: useLanguage() });
  return (
    <Modal open centered width={680} title={t('title')} closable={false} footer={null}>
      <Flex vertical gap={16}>
        <Typography.Text type="secondary">{t('intro')}</Typography.Text>
        <QueryView query={documents}>
          {/* A version that arrives while the modal is open needs its own ticks. */}
          {({ items }) => (
            <AcceptanceForm key={items.map(({ id }) => id).join()} documents={items} />
          )}
        </QueryView>
        <Button type="text" loading={signOut.isRunning} onClick={() => void signOut.run()}>
          {t('signOut')}
        </Button>
        <Link to="/profile?tab=privacy" style={{ textAlign: 'center' }}>
          {t('leave')}
        </Link>
      </Flex>
    </Modal>
  );
}

function AcceptanceForm({ documents }: { documents: LegalDocument[] }) {
  const t = useTexts();
  const [form] = Form.useForm<LegalTicks>();
  const isTicked = Form.useWatch(hasTickedBoth, form);
  const accept = useAction(api.endpoints.acceptLegalDocuments, {
    success: [t('accepted'), t('thanks')],
    failureTitle: t('saveFailed'),
  });
  const versionOf = (type: LegalDocumentType) =>
    documents.find(({ documentType }) => documentType === type)?.version ?? '';
  const legalAcceptance = {
    termsVersion: versionOf('terms_of_service'),
    privacyVersion: versionOf('privacy_policy'),
  };

  return (
    <>
      {documents.map((document) => (
        <LegalReader key={document.id} document={document} />
      ))}
      <Form name="legal" form={form} onFinish={() => void accept.run({ legalAcceptance })}>
        <LegalCheckboxes />
        <Button
          type="primary"
          htmlType="submit"
          block
          disabled={!isTicked}
          loading={accept.isRunning}
        >
          {t('accept')}
        </Button>
      </Form>
    </>
  );
}
