import { shortId } from '@sanaga/domain';
import { Card, Flex, Typography } from 'antd';
import {
  useGetRequestQuery,
  type OrderDetails,
  type OrderRequest,
} from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { RequestTags } from '../../../shared/request-detail/request-tags';
import { Detailed } from '../lists/cells';
import { ManageButton } from '../lists/manage-button';
import { useTexts } from './texts';

interface OrderJobsProps {
  order: OrderDetails;
  onOpenRequest: (id: string) => void;
}

/** An order's requests, by the job that they are assigned with. */
export function OrderJobs({ order: { requests }, onOpenRequest }: OrderJobsProps) {
  const { localize } = useFormats();
  const firsts = requests.filter(
    (request) => request === requests.find(({ jobId }) => jobId === request.jobId),
  );
  return firsts.map((first) => {
    const work = requests.filter(({ jobId }) => jobId === first.jobId);
    return (
      <Card key={first.jobId} size="small">
        <Flex vertical gap={12}>
          <JobHeading
            request={work.find(({ paymentStatus }) => paymentStatus === 'held') ?? first}
          />
          {work.map((request) => (
            <Flex key={request.id} justify="space-between" align="center" gap={8}>
              <Flex vertical gap={4}>
                <Detailed
                  detail={[shortId(request.id), request.holderName].filter(Boolean).join(' · ')}
                >
                  {localize(request.documentType).name}
                </Detailed>
                <RequestTags request={request} />
              </Flex>
              <ManageButton onClick={() => onOpenRequest(request.id)} />
            </Flex>
          ))}
        </Flex>
      </Card>
    );
  });
}

function JobHeading({ request: { id, town } }: { request: OrderRequest }) {
  const t = useTexts();
  const details = useGetRequestQuery({ id }).currentData;
  return (
    <Typography.Text strong>
      {t('job', { town })}
      {details && ` · ${details.agentCode ?? t('noAgent')}`}
    </Typography.Text>
  );
}
