import { shortId } from '@sanaga/domain';
import { Card, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { Assignment, AvailableRequest } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { RequestTags } from '../../shared/request-detail/request-tags';
import { Section } from '../../shared/ui/section';

interface RequestCardProps {
  request: AvailableRequest | Assignment;
  children: ReactNode;
}

export function RequestCard({ request, children }: RequestCardProps) {
  const formats = useFormats();
  return (
    <li>
      <Card size="small">
        <Section
          title={formats.localize(request.documentType).name}
          extra={<Typography.Text type="secondary">#{shortId(request.id)}</Typography.Text>}
        >
          <RequestTags request={request} />
          <Flex vertical gap={12}>
            {children}
          </Flex>
        </Section>
      </Card>
    </li>
  );
}
