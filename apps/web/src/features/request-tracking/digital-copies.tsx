import { Button, Card, Flex } from 'antd';
import { DownloadButton } from '../../shared/file-viewer/download-button';
import { FileIcon } from '../../shared/file-viewer/file-grid';
import { useFileViewer } from '../../shared/file-viewer/file-viewer';
import { digitalCopiesOf } from '../../shared/request-detail/documents';
import type { RequestProps } from '../../shared/request-detail/reader';
import { Section } from '../../shared/ui/section';
import styles from './request-page.module.css';
import { useTexts } from './texts';

export function DigitalCopies({ request }: RequestProps) {
  const t = useTexts();
  const isInScanCheck = request.actions.includes('approve_scan');
  if (isInScanCheck || digitalCopiesOf(request).length === 0) return null;
  return (
    <Card>
      <Section title={t('copies')}>
        <CopyList request={request} />
      </Section>
    </Card>
  );
}

export function CopyList({ request }: RequestProps) {
  const t = useTexts();
  const copies = digitalCopiesOf(request);
  const { open, viewer } = useFileViewer(copies);
  return (
    <>
      {copies.map((file) => (
        <div key={file.id} className={styles.copy}>
          <span>
            <FileIcon file={file} /> {file.fileName}
          </span>
          <Flex gap={8} wrap>
            <Button onClick={() => open(file.id)}>{t('preview')}</Button>
            <DownloadButton file={file} />
          </Flex>
        </div>
      ))}
      {viewer}
    </>
  );
}
