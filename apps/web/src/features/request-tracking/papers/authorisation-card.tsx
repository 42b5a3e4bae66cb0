import { needsAuthorisation } from '@sanaga/domain';
import { Alert, Button, Card, Flex } from 'antd';
import { useState } from 'react';
import { api, type StoredFile } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { isSignedLetter } from '../../../shared/request-detail/documents';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useSharedTexts } from '../../../shared/texts';
import { Section } from '../../../shared/ui/section';
import { Uploader } from '../../../shared/uploads/uploader';
import { useDocumentName } from '../use-document-name';
import { PaperButton } from './paper-button';
import { useTexts } from './texts';

export function AuthorisationCard({ request }: RequestProps) {
  const { id, status, files, needsNewLetter } = request;
  const nameOf = useDocumentName();
  const t = useTexts();
  const shared = useSharedTexts();
  const [unattached, setUnattached] = useState<StoredFile>();
  const [isReplacing, setIsReplacing] = useState(false);
  const attach = useAction(api.endpoints.attachAuthorisationLetter, {
    success: t('attached'),
    onSuccess: () => setIsReplacing(false),
  });

  async function attachUpload(file: StoredFile) {
    const { ok } = await attach.run({ id, signedLetter: { fileId: file.id } });
    setUnattached(ok ? undefined : file);
  }

  if (!needsAuthorisation(status)) return null;
  const signed = files.find(isSignedLetter);

  return (
    <Card>
      <Section title={t('title')}>
        {signed && !isReplacing ? (
          <Flex vertical align="start" gap={12}>
            <Alert type="success" showIcon title={t('held', { name: signed.fileName })} />
            <Button onClick={() => setIsReplacing(true)}>{t('replace')}</Button>
          </Flex>
        ) : (
          <>
            {needsNewLetter && (
              <Alert
                role="note"
                type="warning"
                showIcon
                title={t('outdated', { name: nameOf(request) })}
              />
            )}
            <div>{t('why')}</div>
            <PaperButton id={id} paper="letter" />
            {unattached && (
              <Alert
                type="error"
                showIcon
                title={t('notAttached', { name: unattached.fileName })}
                action={
                  <Button loading={attach.isRunning} onClick={() => void attachUpload(unattached)}>
                    {shared('retry')}
                  </Button>
                }
              />
            )}
            <Uploader
              endpoint={api.endpoints.uploadRequestFile}
              label={t('signed')}
              onUploaded={(file) => void attachUpload(file)}
            />
          </>
        )}
      </Section>
    </Card>
  );
}
