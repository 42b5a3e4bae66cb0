import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useTexts } from '../texts';

const askFirst = (event: BeforeUnloadEvent) => event.preventDefault();

/** For as long as it is rendered, leaving the screen asks first. */
export function LeaveGuard() {
  const t = useTexts();
  const blocker = useBlocker(true);
  useBeforeUnload(askFirst);
  return (
    <ActionDialog
      isOpen={blocker.state === 'blocked'}
      title={t('leave.title')}
      text={t('leave.text')}
      confirm={t('leave.confirm')}
      dismiss={t('leave.stay')}
      danger
      isRunning={false}
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    />
  );
}
