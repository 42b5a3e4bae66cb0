import { Card } from 'antd';
import { PlatformNumbers } from '../../shared/payments/platform-numbers';
import styles from './credits.module.css';
import { useTexts } from './texts';

export function DepositNumbers() {
  const t = useTexts();
  return (
    <Card title={t('numbers.title')}>
      <ol className={`marked ${styles.steps}`}>
        <li>{t('numbers.send')}</li>
        <li>{t('numbers.keep')}</li>
        <li>{t('numbers.report')}</li>
      </ol>
      <PlatformNumbers />
    </Card>
  );
}
