import { Tag } from 'antd';
import type { ReviewStatus } from '../../../api/api.generated';
import { useTexts } from '../texts';

const COLORS = { pending: 'warning', approved: 'success', rejected: 'error' };

export function ReviewStatusTag({ status }: { status: ReviewStatus }) {
  const t = useTexts();
  return <Tag color={COLORS[status]}>{t(`credits.statuses.${status}`)}</Tag>;
}
