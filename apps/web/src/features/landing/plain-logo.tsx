import { useSharedTexts } from '../../shared/texts';
import styles from '../../shared/ui/logo.module.css';

/** `Logo`, without the router. */
export function PlainLogo() {
  const brand = useSharedTexts()('brand');
  return (
    <a href="/" className={styles.logo}>
      <img src="/logo.svg" alt="" width={32} height={32} />
      {brand}
    </a>
  );
}
