import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
} from '@playwright/test';

interface Fixtures {
  /** Opens a page in a browser context of its own: one per person in the story. */
  openPage: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Playwright's `test`, which here also fails when a page throws an uncaught error. */
export const test = base.extend<Fixtures>({
  context: async ({ context }, use) => {
    const errors: string[] = [];
    collectErrors(context, errors);
    await use(context);
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },

  openPage: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectErrors(context, errors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, 'uncaught errors in the pages').toEqual([]);
  },
});

export { expect };

function collectErrors(context: BrowserContext, errors: string[]): void {
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
}
