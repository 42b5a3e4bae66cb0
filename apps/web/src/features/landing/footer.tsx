import type { SiteContent } from '../../api/api.generated';
import styles from './landing.module.css';
import { PlainLogo } from './plain-logo';
import { SampleTag } from './reputation';
import { useTexts } from './texts';

export function Footer({ content }: { content?: SiteContent }) {
  const t = useTexts();
  const { supportEmail, supportPhone, address } = content ?? {};
  return (
    <footer className={styles.footer}>
      <div>
        <PlainLogo />
        <p>{t('footer.about')}</p>
      </div>
      {content && (supportEmail ?? supportPhone ?? address) && (
        <div>
          <strong>
            {t('footer.contact')} <SampleTag content={content} />
          </strong>
          {supportEmail && <a href={`mailto:${supportEmail}`}>{supportEmail}</a>}
          {supportPhone && (
            <a href={`tel:${supportPhone.replace(/[^+\d]/g, '')}`}>{supportPhone}</a>
          )}
          {address && <p>{address}</p>}
        </div>
      )}
      <div>
        <strong>{t('footer.legal')}</strong>
        <a href="/terms-of-service">{t('footer.terms')}</a>
        <a href="/privacy-policy">{t('footer.privacy')}</a>
      </div>
    </footer>
  );
}
