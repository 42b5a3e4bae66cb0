import { useTexts } from '../texts';
import styles from './layout.module.css';

export const CONTENT_ID = 'content';

export function SkipLink() {
  const t = useTexts();
  return (
    <a href={`#${CONTENT_ID}`} className={styles.skip}>
      {t('skipToContent')}
    </a>
  );
}
