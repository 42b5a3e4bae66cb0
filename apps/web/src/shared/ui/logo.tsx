import { Link } from 'react-router-dom';
import { useSharedTexts } from '../texts';
import styles from './logo.module.css';

export function Logo({ markOnly = false }) {
  const brand = useSharedTexts()('brand');
  return (
    <Link to="/" className={styles.logo} aria-label={brand}>
      <img src="/logo.svg" alt="" width={32} height={32} />
      {!markOnly && brand}
    </Link>
  );
}
