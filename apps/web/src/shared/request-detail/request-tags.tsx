import { ThunderboltFilled } from '@ant-design/icons';
import { Flex, Tag } from 'antd';
import type { RequestStatus } from '../../api/api.generated';
import { RequestStatusTag } from '../ui/status-tags';
import { useTexts } from './texts';

interface Tagged {
  status: RequestStatus;
  express: boolean;
  isDisputed?: boolean;
}

export function RequestTags({ request }: { request: Tagged }) {
  const t = useTexts();
  return (
    <Flex gap={4} wrap>
      <RequestStatusTag status={request.status} />
      {request.express && (
        <Tag color="warning" variant="outlined" icon={<ThunderboltFilled aria-hidden />}>
          {t('express')}
        </Tag>
      )}
      {request.isDisputed && <Tag color="error">{t('disputed')}</Tag>}
    </Flex>
  );
}
