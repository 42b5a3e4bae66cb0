import { Flex, Modal } from 'antd';
import type { ReactNode } from 'react';
import { QueryView, type QueryState } from '../../../shared/queries/query-view';

interface RecordDialogProps<Query extends QueryState> {
  title: string;
  query: Query;
  failureTitle?: string;
  onClose: () => void;
  children: (record: NonNullable<Query['currentData']>) => ReactNode;
}

/** One record of a list, loaded by itself. Open for as long as it is mounted. */
export function RecordDialog<Query extends QueryState>(props: RecordDialogProps<Query>) {
  const { title, query, failureTitle, onClose, children } = props;
  return (
    <Modal open title={title} width={600} style={{ top: 24 }} footer={null} onCancel={onClose}>
      <QueryView query={query} failureTitle={failureTitle}>
        {(record) => (
          <Flex vertical gap={24} style={{ marginTop: 16 }}>
            {children(record)}
          </Flex>
        )}
      </QueryView>
    </Modal>
  );
}
