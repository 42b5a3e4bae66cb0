import { RequestDetailDialog } from '../../../shared/request-detail/request-detail-dialog';
import { Decisions } from './decisions';

export function RequestDialog(props: { id: string; onClose: () => void }) {
  return <RequestDetailDialog {...props} reader="admin" actions={Decisions} />;
}
