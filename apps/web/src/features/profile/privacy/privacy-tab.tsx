import styles from '../profile.module.css';
import { DeletionSection } from './deletion-section';
import { ExportSection } from './export-section';

export function PrivacyTab() {
  return (
    <div className={styles.stack}>
      <ExportSection />
      <DeletionSection />
    </div>
  );
}
