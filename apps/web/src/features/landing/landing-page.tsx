import { useGetSiteContentQuery } from '../../api/api.generated';
import { useDocumentTitle } from '../../shared/ui/use-document-title';
import { Closing } from './closing';
import { Benefits, HowItWorks, Problem } from './explanations';
import { Faq } from './faq';
import { Footer } from './footer';
import { Hero } from './hero';
import { Prices } from './prices';
import { Stats, Testimonials } from './reputation';
import { useTexts } from './texts';

export function LandingPage() {
  useDocumentTitle(useTexts()('title'));
  const { data: content } = useGetSiteContentQuery();
  return (
    <>
      <main>
        <Hero />
        {content && <Stats content={content} />}
        <Problem />
        <Benefits />
        <HowItWorks />
        <Prices />
        {content && <Testimonials content={content} />}
        <Faq />
        <Closing />
      </main>
      <Footer content={content} />
    </>
  );
}
