import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router-dom';
import { SupportContact } from '../../shared/account/support-contact';
import { Breadcrumbs } from '../navigation/breadcrumbs';
import { useTexts } from '../texts';
import styles from './layout.module.css';
import { SiteHeader } from './site-header';
import { CONTENT_ID, SkipLink } from './skip-link';

/** The frame of the public, customer and agent pages. Its menu follows who is signed in. */
export function SiteLayout({ children = <Outlet /> }: { children?: ReactNode }) {
  const t = useTexts();
  return (
    <div className={styles.site}>
      <SkipLink />
      <SiteHeader />
      <main id={CONTENT_ID} className={styles.content}>
        <Breadcrumbs />
        {children}
      </main>
      <footer className={styles.footer}>
        <Link to="/terms-of-service">{t('places.terms')}</Link>
        <Link to="/privacy-policy">{t('places.privacy')}</Link>
        <SupportContact />
      </footer>
    </div>
  );
}
