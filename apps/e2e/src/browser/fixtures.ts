import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
} from '@playwright/test';
import { LANGUAGES } from '@sanaga/domain';
import { TEST_PASSWORD, type TestUser } from '@sanaga/testing';
import { acceptCurrentLegal } from './account-steps.js';
import { Tabs } from './tabs.js';

interface PageOptions extends BrowserContextOptions {
  /** For a test that needs an empty cache, or that changes the browser for good. It is slower. */
  newBrowser?: boolean;
}

interface Fixtures {
  /** What the pages threw or logged as errors. A test that causes one on purpose empties it. */
  pageErrors: string[];
  /** Opens a page with cookies and storage of its own: one per person in the story. */
  openPage: (options?: PageOptions) => Promise<Page>;
  /** Like `openPage`, signed in as `user`, who has no tour or legal modal to get past. */
  pageOf: (user: TestUser, options?: PageOptions & { withTour?: boolean }) => Promise<Page>;
}

/** Playwright's `test`, which here also fails when a page throws or logs an error. */
export const test = base.extend<Fixtures, { tabs: Tabs }>({
  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: 'worker' }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the pages').toEqual([]);
  },

  openPage: async ({ tabs, pageErrors }, use) => {
    const pages: Page[] = [];
    await use(async ({ newBrowser, ...options } = {}) => {
      const page = await (newBrowser ? tabs.open(options) : tabs.borrow(options));
      pages.push(page);
      collectErrors(page.context(), pageErrors);
      return page;
    });
    for (const page of pages) {
      page.context().removeAllListeners('weberror').removeAllListeners('console');
    }
    await Promise.all(pages.map((page) => tabs.giveBack(page)));
  },

  page: async ({ openPage }, use) => use(await openPage()),
  context: ({ page }, use) => use(page.context()),

  pageOf: async ({ openPage }, use) => {
    await use(async (user, { withTour, ...options } = {}) => {
      const { id, email } = user;
      await acceptCurrentLegal(user);
      const language = LANGUAGES.find((each) => options.locale?.startsWith(each));
      if (language) await user.patch('/me/preferences', { language });
      const page = await openPage(options);
      if (!withTour) await page.evaluate(`localStorage.setItem('sanaga.tour-seen.${id}', 'yes')`);
      const data = { email, password: TEST_PASSWORD };
      await expect(await page.request.post('/api/v1/auth/sign-in', { data })).toBeOK();
      return page;
    });
  },
});

export { expect };

/** Chromium logs every refused call this way, though the page may well expect the refusal. */
const FAILED_CALL = 'Failed to load resource';

function collectErrors(context: BrowserContext, errors: string[]): void {
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on('console', (message) => {
    const { url } = message.location();
    const isFailedCall = message.text().startsWith(FAILED_CALL) && url.includes('/api/');
    if (message.type() === 'error' && !isFailedCall) errors.push(`${message.text()} (${url})`);
  });
}
