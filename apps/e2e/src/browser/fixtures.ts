import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
} from '@playwright/test';
import { LANGUAGES } from '@sanaga/domain';
import { stack, TEST_PASSWORD, type TestUser } from '@sanaga/testing';
import { acceptCurrentLegal } from './account-steps.js';

interface Fixtures {
  /** What the pages threw or logged as errors. A test that causes one on purpose empties it. */
  pageErrors: string[];
  /** Opens a page in a browser context of its own: one per person in the story. */
  openPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** Like `openPage`, signed in as `user`, who has no tour or legal modal to get past. */
  pageOf: (user: TestUser, options?: BrowserContextOptions) => Promise<Page>;
}

/** Playwright's `test`, which here also fails when a page throws or logs an error. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the pages').toEqual([]);
  },

  context: async ({ context, pageErrors }, use) => {
    collectErrors(context, pageErrors);
    await use(context);
  },

  openPage: async ({ browser, pageErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectErrors(context, pageErrors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  pageOf: async ({ openPage }, use) => {
    await use(async (user, options) => {
      const { id, email } = user;
      await acceptCurrentLegal(user);
      const language = LANGUAGES.find((each) => options?.locale?.startsWith(each));
      if (language) await user.patch('/me/preferences', { language });
      const tourSeen = { name: `sanaga.tour-seen.${id}`, value: 'yes' };
      const origins = [{ origin: stack.gatewayUrl, localStorage: [tourSeen] }];
      const page = await openPage({ storageState: { cookies: [], origins }, ...options });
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
