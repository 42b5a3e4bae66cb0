import { GetStartedButton } from './get-started-button';
import styles from './hero.module.css';
import { useTexts } from './texts';

export function Closing() {
  const t = useTexts();
  return (
    <section className={styles.closing}>
      <h2>{t('closing.title')}</h2>
      <p className={styles.lead}>{t('closing.text')}</p>
      <GetStartedButton />
      <p>
        {t('closing.agent')}{' '}
        <a href="/agent/register" className={styles.link}>
          {t('becomeAgent')}
        </a>
      </p>
    </section>
  );
}
