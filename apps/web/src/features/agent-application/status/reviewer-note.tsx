import { Alert } from 'antd';
import type { ApplicationState } from '../../../api/api.generated';
import { useTexts } from '../texts';

export function ReviewerNote({ application }: { application: ApplicationState | null }) {
  const t = useTexts();
  if (!application?.adminNotes) return null;
  return (
    <Alert
      type={application.status === 'rejected' ? 'warning' : 'info'}
      title={t('standing.notes')}
      description={<span style={{ whiteSpace: 'pre-line' }}>{application.adminNotes}</span>}
    />
  );
}
