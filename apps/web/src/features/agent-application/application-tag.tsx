import type { ReviewStatus } from '../../api/api.generated';
import { ReviewStatusTag } from '../../shared/ui/status-tags';
import { useTexts } from './texts';

export function ApplicationTag({ status }: { status: ReviewStatus }) {
  const t = useTexts();
  return <ReviewStatusTag status={status} text={t(`statuses.${status}`)} />;
}
