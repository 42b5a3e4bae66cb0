import { Button, Card, Flex, Typography } from 'antd';
import { DownloadButton } from '../../shared/file-viewer/download-button';
import { FileIcon } from '../../shared/file-viewer/file-grid';
import { useFileViewer } from '../../shared/file-viewer/file-viewer';
import { digitalCopiesOf } from '../../shared/request-detail/documents';
import type { RequestProps } from '../../shared/request-detail/reader';
import { Section } from '../../shared/ui/section';
import { useTexts } from './texts';

export function DigitalCopies({ request }: RequestProps) {
  const t = useTexts();
  const copies = digitalCopiesOf(request);
  const { open, viewer } = useFileViewer(copies);
  if (copies.length === 0) return null;
  return (
    <Card>
      <Section title={t('copies')}>
        {copies.map((file) => (
          <Flex key={file.id} justify="space-between" align="center" gap={8} wrap>
            <Typography.Text style={{ minWidth: 0 }}>
              <FileIcon file={file} /> {file.fileName}
            </Typography.Text>
            <Flex gap={8}>
              <Button onClick={() => open(file.id)}>{t('preview')}</Button>
              <DownloadButton file={file} />
            </Flex>
          </Flex>
        ))}
      </Section>
      {viewer}
    </Card>
  );
}
