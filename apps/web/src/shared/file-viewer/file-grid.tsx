import { FileImageOutlined, FilePdfOutlined } from '@ant-design/icons';
import { useState } from 'react';
import styles from './file-grid.module.css';
import { useTexts } from './texts';
import { isImage, useFileLink, type ViewedFile } from './viewed-file';

const MAX_THUMBNAILS = 6;

interface FileGridProps {
  files: ViewedFile[];
  onOpen: (fileId: string) => void;
}

export function FileGrid({ files, onOpen }: FileGridProps) {
  const t = useTexts();
  const pictured = files.filter(isImage).slice(0, MAX_THUMBNAILS);
  return (
    <ul className={styles.grid}>
      {files.map((file) => (
        <li key={file.id}>
          <button
            type="button"
            className={styles.tile}
            aria-label={t('open', { fileName: file.fileName })}
            onClick={() => onOpen(file.id)}
          >
            <span className={styles.picture}>
              {pictured.includes(file) ? <Thumbnail file={file} /> : <FileIcon file={file} />}
            </span>
            {file.caption && <span className={styles.caption}>{file.caption}</span>}
            <span className={styles.name}>{file.fileName}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function FileIcon({ file }: { file: ViewedFile }) {
  return isImage(file) ? <FileImageOutlined aria-hidden /> : <FilePdfOutlined aria-hidden />;
}

function Thumbnail({ file }: { file: ViewedFile }) {
  const { url } = useFileLink(file);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (!url || url === brokenUrl) return <FileIcon file={file} />;
  return <img src={url} alt="" onError={() => setBrokenUrl(url)} />;
}
