// The entry of the landing page. It leaves out Ant Design, the router and the store.
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import '../app/global.css';
import { reportUncaughtErrors } from '../features/errors/error-report';
import { openArea, preferredLanguage } from '../shared/i18n/language';
import { wasSignedIn } from '../shared/session/signed-in-hint';
import { prefetchAppOnInteraction } from './prefetch-app';
import { StandaloneLanding } from './standalone-landing';
import { untilSignedIn } from './until-signed-in';

const html = document.documentElement;
const reveal = () => delete html.dataset.withheld;

async function showLanding(container: HTMLElement): Promise<Root> {
  await openArea('landing');
  if (preferredLanguage() === html.lang) return hydrateRoot(container, <StandaloneLanding />);
  const root = createRoot(container);
  flushSync(() => root.render(<StandaloneLanding />));
  return root;
}

/** After a sign-out, Back reaches the app's addresses without leaving this document. */
function loadOtherPage(): void {
  if (location.pathname !== '/') location.reload();
}

async function start(container: HTMLElement): Promise<void> {
  if (!wasSignedIn()) {
    // On a slow link, Back may have come before this script.
    loadOtherPage();
    addEventListener('popstate', loadOtherPage);
    const root = await showLanding(container).finally(reveal);
    prefetchAppOnInteraction();
    await untilSignedIn();
    removeEventListener('popstate', loadOtherPage);
    root.unmount();
  }
  container.replaceChildren();
  reveal();
  // The app takes over this document, and sends its user home. So does the sign-in page.
  await import('../main').catch(() => location.assign('/auth'));
}

reportUncaughtErrors();

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element');
void start(container);
