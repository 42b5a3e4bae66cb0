import { CheckOutlined, CloudOutlined, WarningOutlined } from '@ant-design/icons';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import type { SaveState } from './autosave';

export function DraftStatus({ state }: { state: SaveState }) {
  const t = useTexts();
  const { describeFailure } = useFailureTexts();
  if (typeof state === 'object') {
    return (
      <div role="alert" className={styles.draftStatus} data-failed>
        <WarningOutlined aria-hidden /> {t('draft.failed')} {describeFailure(state)}
      </div>
    );
  }
  return (
    <div className={styles.draftStatus}>
      {state === 'saved' ? <CheckOutlined aria-hidden /> : <CloudOutlined aria-hidden />}{' '}
      {t(`draft.${state}`)}
    </div>
  );
}
