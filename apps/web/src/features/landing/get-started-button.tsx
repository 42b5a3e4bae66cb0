import { useOptionalAccount } from '../../shared/session/session-context';
import { LinkButton } from '../../shared/ui/link-button';
import styles from './hero.module.css';
import { useTexts } from './texts';

export function GetStartedButton() {
  const t = useTexts();
  const to = useOptionalAccount() ? '/dashboard' : '/auth';
  return (
    <LinkButton
      type="primary"
      size="large"
      className={styles.start}
      to={to}
      state={{ mode: 'sign-up' }}
    >
      {t('getStarted')}
    </LinkButton>
  );
}
