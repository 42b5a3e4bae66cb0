import { SafetyCertificateOutlined } from '@ant-design/icons';
import styles from './ordering.module.css';
import { useTexts } from './texts';

export function EscrowPromise() {
  const t = useTexts();
  return (
    <p className={styles.promise}>
      <SafetyCertificateOutlined aria-hidden />
      <span>
        <strong>{t('promise.title')}</strong> {t('promise.text')}
      </span>
    </p>
  );
}
