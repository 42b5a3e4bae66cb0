import type { Job, Parcel } from '../../../api/api.generated';
import styles from '../dashboard.module.css';
import type { ShownDocument } from '../document-summary';
import { DetailButtons, type ShowDetails } from '../work/detail-buttons';
import { Workbench } from '../work/workbench';
import { canRead } from './shown-documents';

interface DocumentWorkProps {
  job: Job;
  document: ShownDocument;
  ownParcel?: Parcel;
  onShow: ShowDetails;
}

/** What an agent can do with one document: work on it while it is open, and later only read it. */
export function DocumentWork({ job, document, ownParcel, onShow }: DocumentWorkProps) {
  if (!canRead(document, job)) return null;
  const buttons = <DetailButtons id={document.id} onShow={onShow} />;
  return document.paymentStatus === 'held' ? (
    <Workbench id={document.id} ownParcel={ownParcel}>
      {buttons}
    </Workbench>
  ) : (
    <div className={styles.buttons}>{buttons}</div>
  );
}
