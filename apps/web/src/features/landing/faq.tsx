import { RightOutlined } from '@ant-design/icons';
import { Band } from './band';
import styles from './faq.module.css';
import { useTexts } from './texts';

const QUESTIONS = ['paid', 'refund', 'delay', 'privacy', 'abroad', 'outside'] as const;

export function Faq() {
  const t = useTexts();
  return (
    <Band title={t('faq.title')} raised>
      {QUESTIONS.map((key, index) => (
        // A visitor may open one before the script arrives.
        <details key={key} className={styles.question} open={index === 0} suppressHydrationWarning>
          <summary>
            {t(`faq.${key}.question`)}
            <RightOutlined aria-hidden />
          </summary>
          <p>{t(`faq.${key}.answer`)}</p>
        </details>
      ))}
    </Band>
  );
}
