import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followPageTranslation } from './app/follow-page-translation';
import './app/global.css';
import { reportUncaughtErrors } from './features/errors/error-report';
import { StartFailure } from './features/errors/start-failure';
import { openArea } from './shared/i18n/language';
import { restoreSession } from './shared/session/session-changes';

reportUncaughtErrors();
followPageTranslation();
restoreSession();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

void openArea('site')
  .then(
    () => <App />,
    () => <StartFailure />,
  )
  .then((page) => createRoot(root).render(<StrictMode>{page}</StrictMode>));
