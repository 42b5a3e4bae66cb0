import styles from './hero.module.css';
import { useTexts } from './texts';

export const SIGN_UP_PATH = '/auth?mode=sign-up';

export function GetStartedButton() {
  const t = useTexts();
  return (
    <a href={SIGN_UP_PATH} className={styles.start}>
      {t('getStarted')}
    </a>
  );
}
