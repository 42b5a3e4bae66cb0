import { Button, Flex } from 'antd';
import type { StoredFile } from '../../api/api.generated';
import { FileIcon } from './file-grid';
import styles from './file-viewer.module.css';
import { useFileViewer } from './file-viewer';

/** The files that came with some words. None is fetched until it is opened. */
export function Enclosures({ files }: { files: StoredFile[] }) {
  const { open, viewer } = useFileViewer(files);
  if (files.length === 0) return null;
  return (
    <Flex gap={8} wrap>
      {files.map((file) => (
        <Button
          key={file.id}
          size="small"
          className={styles.enclosure}
          icon={<FileIcon file={file} />}
          onClick={() => open(file.id)}
        >
          {file.fileName}
        </Button>
      ))}
      {viewer}
    </Flex>
  );
}
