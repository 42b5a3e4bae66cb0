import { shortId } from '@sanaga/domain';
import { Flex, Modal, Typography } from 'antd';
import { useGetRequestQuery } from '../../api/api.generated';
import { EmptyState } from '../queries/query-states';
import { QueryView } from '../queries/query-view';
import type { Reader } from './reader';
import { RequestDetail } from './request-detail';
import { RequestTags } from './request-tags';
import { useTexts } from './texts';

interface RequestDetailDialogProps {
  id: string;
  reader: Reader;
  onClose: () => void;
}

/** Open for as long as it is mounted. */
export function RequestDetailDialog({ id, reader, onClose }: RequestDetailDialogProps) {
  const t = useTexts();
  const query = useGetRequestQuery({ id });
  return (
    <Modal open title={t('title')} width={820} style={{ top: 24 }} footer={null} onCancel={onClose}>
      <QueryView
        query={query}
        failureTitle={t('loadFailed')}
        notFound={<EmptyState text={t('gone')} />}
      >
        {(request) => (
          <>
            <Flex align="center" gap={8} wrap>
              <Typography.Text type="secondary">
                {t('reference', { id: shortId(id) })}
              </Typography.Text>
              <RequestTags request={request} />
            </Flex>
            <RequestDetail request={request} reader={reader} />
          </>
        )}
      </QueryView>
    </Modal>
  );
}
