import { LandingPage } from '../features/landing/landing-page';
import { CONTENT_ID, SkipLink } from './layouts/skip-link';
import { VisitorHeader } from './visitor-header/visitor-header';

/** Prerendered at `/`, and also a page of the app. It may not use Ant Design, the router or the store. */
export function Landing() {
  return (
    <>
      <SkipLink />
      <VisitorHeader />
      <div id={CONTENT_ID}>
        <LandingPage />
      </div>
    </>
  );
}
