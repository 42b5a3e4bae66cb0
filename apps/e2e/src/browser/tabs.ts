import type { Browser, BrowserContextOptions, Page } from '@playwright/test';

/** It runs no script, yet shares the app's origin, and so its storage and its process. */
const RESTING_PAGE = '/logo.svg';
const MAX_IDLE_TABS = 6;

/**
 * Lends tabs, each in a browser context of its own, and wipes them for the next test.
 * A tab that has compiled the app before opens a page for less than half the CPU time.
 */
export class Tabs {
  private readonly kinds = new WeakMap<Page, string>();
  private idle: Page[] = [];

  constructor(private readonly browser: Browser) {}

  /** A tab that no test has used, and that none will use again. */
  async open(options: BrowserContextOptions): Promise<Page> {
    const page = await (await this.browser.newContext(options)).newPage();
    await page.goto(RESTING_PAGE);
    return page;
  }

  async borrow(options: BrowserContextOptions): Promise<Page> {
    const kind = JSON.stringify(options);
    const used = this.idle.findLast((page) => this.kinds.get(page) === kind);
    this.idle = this.idle.filter((page) => page !== used);
    if (used) return used;

    const page = await this.open(options);
    this.kinds.set(page, kind);
    refuseLastingChanges(page);
    return page;
  }

  async giveBack(page: Page): Promise<void> {
    if (!this.kinds.has(page)) return page.context().close();
    try {
      await wipe(page);
    } catch {
      // The test closed the tab, or ended while the app was on its way to another page.
      return page.context().close();
    }
    this.idle.push(page);
    if (this.idle.length > MAX_IDLE_TABS) await this.idle.shift()?.context().close();
  }
}

async function wipe(page: Page): Promise<void> {
  const context = page.context();
  for (const other of context.pages()) if (other !== page) await other.close();
  for (const target of [page, context]) {
    target.removeAllListeners('request');
    target.removeAllListeners('response');
    await target.unrouteAll({ behavior: 'ignoreErrors' });
  }
  await context.setOffline(false);
  await page.goto(RESTING_PAGE);
  await page.evaluate('localStorage.clear(); sessionStorage.clear()');
  await context.clearCookies();
  await page.mouse.move(0, 0);
}

/** `wipe` does not undo these, so they would reach the next test. */
function refuseLastingChanges(page: Page): void {
  const methodsOf = [
    [page, ['addInitScript', 'emulateMedia', 'setExtraHTTPHeaders', 'setViewportSize']],
    [page.context(), ['addInitScript', 'grantPermissions', 'setExtraHTTPHeaders']],
    [page.clock, ['install', 'setFixedTime', 'setSystemTime']],
  ] as const;
  for (const [target, methods] of methodsOf) {
    for (const method of methods) {
      Reflect.set(target, method, () => {
        throw new Error(`To call ${method}, open the page with { newBrowser: true }.`);
      });
    }
  }
}
