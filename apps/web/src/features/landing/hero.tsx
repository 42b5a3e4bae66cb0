import { CheckOutlined } from '@ant-design/icons';
import { ExampleRequest } from './example-request';
import { GetStartedButton } from './get-started-button';
import styles from './hero.module.css';
import { useTexts } from './texts';

const PROMISES = ['refund', 'price', 'delay'] as const;

export function Hero() {
  const t = useTexts();
  return (
    <section className={styles.hero}>
      <div>
        <p className={styles.eyebrow}>{t('hero.eyebrow')}</p>
        <h1>{t('hero.title')}</h1>
        <p className={styles.lead}>{t('hero.text')}</p>
        <div className={styles.actions}>
          <GetStartedButton />
          <a href="/agent/register" className={styles.link}>
            {t('becomeAgent')}
          </a>
        </div>
        <ul className={styles.promises}>
          {PROMISES.map((promise) => (
            <li key={promise}>
              <CheckOutlined aria-hidden /> {t(`hero.${promise}`)}
            </li>
          ))}
        </ul>
      </div>
      <ExampleRequest />
    </section>
  );
}
