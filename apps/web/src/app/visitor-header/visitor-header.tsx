import { MoonOutlined, SunOutlined } from '@ant-design/icons';
import { SIGN_UP_PATH } from '../../features/landing/get-started-button';
import { PlainLogo } from '../../features/landing/plain-logo';
import { useIsInteractive } from '../../shared/browser/use-is-interactive';
import { addVisitorChoices } from '../../shared/session/visitor-choices';
import { showTheme, useIsDark } from '../../shared/theme/theme-choice';
import layout from '../layouts/layout.module.css';
import menu from '../navigation/main-menu.module.css';
import { useTexts } from '../texts';
import { LanguageMenu } from './language-menu';
import styles from './visitor-header.module.css';

/** What `SiteHeader` shows a visitor, in plain elements, and fitted to the screen by CSS alone. */
export function VisitorHeader() {
  const t = useTexts();
  return (
    <header className={layout.header}>
      <div className={layout.bar}>
        <PlainLogo />
        <div className={`${layout.tools} ${styles.tools}`}>
          <nav aria-label={t('mainNavigation')} className={menu.row} data-only="wide">
            <a href="/" className={menu.link} aria-current="page">
              {t('places.home')}
            </a>
            <a href="/auth" className={menu.link}>
              {t('places.signIn')}
            </a>
          </nav>
          <LanguageMenu />
          <ThemeSwitch />
          <a href={SIGN_UP_PATH} className={styles.primary} data-only="wide">
            {t('getStarted')}
          </a>
          <a href="/auth" className={styles.signIn} data-only="narrow">
            {t('places.signIn')}
          </a>
        </div>
      </div>
    </header>
  );
}

function ThemeSwitch() {
  const t = useTexts();
  const theme = useIsDark() ? 'light' : 'dark';
  return (
    <button
      type="button"
      className={styles.theme}
      data-only="wide"
      disabled={!useIsInteractive()}
      aria-label={t(theme === 'dark' ? 'darkTheme' : 'lightTheme')}
      onClick={() => {
        showTheme(theme);
        addVisitorChoices({ theme });
      }}
    >
      <MoonOutlined aria-hidden data-only="light" />
      <SunOutlined aria-hidden data-only="dark" />
    </button>
  );
}
