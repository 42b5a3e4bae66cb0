import { LeftOutlined, RightOutlined, ZoomInOutlined, ZoomOutOutlined } from '@ant-design/icons';
import { Button, Flex, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { useFormats } from '../i18n/use-formats';
import { DownloadButton } from './download-button';
import { FileIcon } from './file-grid';
import { FilePreview } from './file-preview';
import styles from './file-viewer.module.css';
import { useTexts } from './texts';
import { isImage, type ViewedFile } from './viewed-file';

const ZOOM = { min: 50, max: 200, step: 25, initial: 100 };

/** `viewer` goes anywhere in the page, and `open` shows it at one of `files`. */
export function useFileViewer(files: ViewedFile[]) {
  const [shownId, open] = useState<string>();
  const file = files.find(({ id }) => id === shownId);
  return { open, viewer: file && <FileViewer files={files} file={file} onShow={open} /> };
}

interface FileViewerProps {
  files: ViewedFile[];
  file: ViewedFile;
  onShow: (fileId: string | undefined) => void;
}

function FileViewer({ files, file, onShow }: FileViewerProps) {
  const t = useTexts();
  const formats = useFormats();
  const [zoomPercent, setZoomPercent] = useState(ZOOM.initial);
  const index = files.indexOf(file);

  function show({ id }: ViewedFile) {
    setZoomPercent(ZOOM.initial);
    onShow(id);
  }

  const turn = (label: string, icon: ReactNode, to?: ViewedFile) => (
    <Button aria-label={label} icon={icon} disabled={!to} onClick={() => to && show(to)} />
  );
  const zoom = (label: string, icon: ReactNode, to: number) => (
    <Button
      aria-label={label}
      icon={icon}
      disabled={to < ZOOM.min || to > ZOOM.max}
      onClick={() => setZoomPercent(to)}
    />
  );

  return (
    <Modal
      open
      centered
      width={1000}
      footer={null}
      title={<div className={styles.title}>{file.fileName}</div>}
      onCancel={() => onShow(undefined)}
    >
      <Flex vertical gap={12}>
        <div className={styles.stage} tabIndex={0}>
          <FilePreview key={file.id} file={file} zoomPercent={zoomPercent} />
        </div>
        <Flex justify="space-between" gap={8} wrap>
          <Flex align="center" gap={4}>
            {turn(t('previous'), <LeftOutlined />, files[index - 1])}
            <output className={styles.reading}>
              {t('position', { number: index + 1, total: files.length })}
            </output>
            {turn(t('next'), <RightOutlined />, files[index + 1])}
          </Flex>
          {isImage(file) && (
            <Flex align="center" gap={4}>
              {zoom(t('zoomOut'), <ZoomOutOutlined />, zoomPercent - ZOOM.step)}
              <output className={styles.reading}>
                {formats.number(zoomPercent / 100, { style: 'percent' })}
              </output>
              {zoom(t('zoomIn'), <ZoomInOutlined />, zoomPercent + ZOOM.step)}
            </Flex>
          )}
          <DownloadButton file={file} type="primary" className={styles.download} />
        </Flex>
        {files.length > 1 && (
          <nav aria-label={t('files')} className={styles.list}>
            {files.map((other) => (
              <Button
                key={other.id}
                size="small"
                color={other === file ? 'primary' : 'default'}
                variant={other === file ? 'filled' : 'text'}
                aria-current={other === file}
                icon={<FileIcon file={other} />}
                onClick={() => show(other)}
              >
                {other.fileName}
              </Button>
            ))}
          </nav>
        )}
      </Flex>
    </Modal>
  );
}
