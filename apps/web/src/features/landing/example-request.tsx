import { CheckOutlined, LockOutlined } from '@ant-design/icons';
import { useSharedTexts } from '../../shared/texts';
import styles from './example-request.module.css';
import tags from './tag.module.css';
import { useTexts } from './texts';

const STEPS = [
  ['paid', 'done'],
  ['assigned', 'done'],
  ['scan', 'done'],
  ['shipped', 'current'],
  ['released', 'ahead'],
] as const;

/** Shows escrow at work, which persuades more than saying so. */
export function ExampleRequest() {
  const t = useTexts();
  const shared = useSharedTexts();
  return (
    <figure className={styles.card}>
      <figcaption>{t('example.label')}</figcaption>
      <div className={styles.head}>
        <div>
          <strong>{t('example.document')}</strong>
          <div>{t('example.route')}</div>
        </div>
        <span className={tags.held}>{shared('paymentStatus.held')}</span>
      </div>
      <ol className={styles.steps}>
        {STEPS.map(([step, state]) => (
          <li key={step} data-state={state}>
            <span aria-hidden>{state === 'done' && <CheckOutlined />}</span>
            {t(`example.${step}`)}
          </li>
        ))}
      </ol>
      <p className={styles.escrow}>
        <LockOutlined aria-hidden />
        <span>
          <strong>{t('example.held')}</strong> {t('example.heldText')}
        </span>
      </p>
    </figure>
  );
}
