import { CheckOutlined } from '@ant-design/icons';
import { outcomeOf, STATUS_CHAIN, type ShownStatus } from '@sanaga/domain';
import { useFormats } from '../i18n/use-formats';
import { Progress } from '../ui/progress';
import { Section } from '../ui/section';
import styles from './progress-tracker.module.css';
import type { RequestProps } from './reader';
import { useTexts } from './texts';

const positionOf = (status: ShownStatus): number =>
  STATUS_CHAIN.findIndex((step) => step === status) + 1;

export function ProgressTracker({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const { history } = request;
  const { status } = outcomeOf(request);
  // A cancelled, rejected or closed request has left the chain, and its history says where.
  const position = positionOf(status);
  if (position === 0) return null;

  function dateOf(step: ShownStatus) {
    const entry = history.findLast((each) => each.toStatus === step && each.fromStatus !== step);
    return entry && <time dateTime={entry.changedAt}>{formats.day(entry.changedAt)}</time>;
  }

  return (
    <Section title={t('progress')}>
      <Progress
        aria-label={t('progress')}
        percent={Math.round((100 * position) / STATUS_CHAIN.length)}
      />
      <ol className={styles.steps}>
        {STATUS_CHAIN.map((step, index) => (
          <li
            key={step}
            data-reached={index < position}
            aria-current={step === status ? 'step' : undefined}
          >
            <span className={styles.mark} aria-hidden>
              {index < position ? <CheckOutlined /> : index + 1}
            </span>
            <span className={styles.label}>{t(`steps.${step}`)}</span>
            {index < position && dateOf(step)}
          </li>
        ))}
      </ol>
    </Section>
  );
}
