import { Tag, type TagProps } from 'antd';
import type { PaymentStatus, RequestStatus, ReviewStatus } from '../../api/api.generated';
import { useSharedTexts } from '../texts';

const REQUEST_COLORS: Record<RequestStatus, TagProps['color']> = {
  pending: 'warning',
  agent_assigned: 'processing',
  processing: 'processing',
  certified: 'processing',
  shipped: 'processing',
  delivered: 'success',
  rejected: 'error',
  cancelled: 'default',
};

const PAYMENT_COLORS: Record<PaymentStatus, TagProps['color']> = {
  unpaid: 'warning',
  held: 'processing',
  released: 'success',
  refunded: 'default',
  partially_refunded: 'default',
};

const REVIEW_COLORS: Record<ReviewStatus, TagProps['color']> = {
  pending: 'warning',
  approved: 'success',
  rejected: 'error',
};

export function ReviewStatusTag({ status, text }: { status: ReviewStatus; text?: string }) {
  const t = useSharedTexts();
  return <Tag color={REVIEW_COLORS[status]}>{text ?? t(`reviewStatus.${status}`)}</Tag>;
}

export function RequestStatusTag({ status }: { status: RequestStatus }) {
  const t = useSharedTexts();
  return <Tag color={REQUEST_COLORS[status]}>{t(`requestStatus.${status}`)}</Tag>;
}

export function PaymentStatusTag({ status }: { status: PaymentStatus }) {
  const t = useSharedTexts();
  return (
    <Tag color={PAYMENT_COLORS[status]} variant="outlined">
      {t(`paymentStatus.${status}`)}
    </Tag>
  );
}
