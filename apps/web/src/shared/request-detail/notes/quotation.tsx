import { Flex } from 'antd';
import type { Message } from '../../../api/api.generated';
import { Enclosures } from '../../file-viewer/enclosures';

/** Someone's words as they typed them, and the files that came with them. */
export function Quotation({ note }: { note: Pick<Message, 'body' | 'files'> }) {
  return (
    <Flex vertical gap={8} style={{ minWidth: 0 }}>
      <div style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{note.body}</div>
      <Enclosures files={note.files} />
    </Flex>
  );
}
