import { CheckOutlined, CloudOutlined, WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { SaveState } from '../../../shared/drafts/autosave';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';

export function DraftStatus({ state, onLoadNewer }: { state: SaveState; onLoadNewer: () => void }) {
  const t = useTexts();
  const { describeFailure } = useFailureTexts();
  if (typeof state === 'object') {
    return (
      <div role="alert" className={styles.draftStatus} data-failed>
        <WarningOutlined aria-hidden /> {t('draft.failed')} {describeFailure(state)}{' '}
        {state.code === 'draft_changed' && (
          <Button onClick={onLoadNewer}>{t('draft.loadNewer')}</Button>
        )}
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
