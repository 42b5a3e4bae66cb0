import { useDocumentTitle } from '../../shared/ui/use-document-title';
import { Closing } from './closing';
import { Benefits, HowItWorks, Problem } from './explanations';
import { Faq } from './faq';
import { Footer } from './footer';
import { Hero } from './hero';
import styles from './landing.module.css';
import { Prices } from './prices';
import { Stats, Testimonials } from './reputation';
import { useTexts } from './texts';
import { useLiveContent } from './use-live-content';

export function LandingPage() {
  useDocumentTitle(useTexts()('title'));
  const { isLoading, content, documentTypes } = useLiveContent();
  return (
    <>
      <main className={styles.page} data-loading={isLoading}>
        <Hero />
        {content && <Stats content={content} />}
        <Problem />
        <Benefits />
        <HowItWorks />
        <Prices types={documentTypes} />
        {content && <Testimonials content={content} />}
        <Faq />
        <Closing />
      </main>
      <Footer content={content} />
    </>
  );
}
