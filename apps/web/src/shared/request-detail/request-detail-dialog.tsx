import { shortId } from '@sanaga/domain';
import { Flex, Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useGetRequestQuery, type Party, type RequestDetails } from '../../api/api.generated';
import { EmptyState } from '../queries/query-states';
import { QueryView } from '../queries/query-view';
import { RequestDetail, type DetailTab } from './request-detail';
import { RequestTags } from './request-tags';
import { useTexts } from './texts';

interface RequestDetailDialogProps {
  id: string;
  reader: Party;
  firstTab?: DetailTab;
  /** Shown above the details. */
  actions?: (request: RequestDetails) => ReactNode;
  onClose: () => void;
}

/** Open for as long as it is mounted. */
export function RequestDetailDialog(props: RequestDetailDialogProps) {
  const { id, reader, firstTab, actions, onClose } = props;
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
            {actions?.(request)}
            <RequestDetail request={request} reader={reader} firstTab={firstTab} />
          </>
        )}
      </QueryView>
    </Modal>
  );
}
