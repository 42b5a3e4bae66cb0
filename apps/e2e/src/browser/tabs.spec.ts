import { expect, test } from './fixtures.js';
import { Tabs } from './tabs.js';

test('a tab that is lent again keeps nothing of its last test', async ({ browser }) => {
  const tabs = new Tabs(browser);
  const page = await tabs.borrow({});
  const context = page.context();
  await page.evaluate("localStorage.left = sessionStorage.left = 'over'");
  await context.addCookies([{ name: 'left', value: 'over', url: page.url() }]);
  await context.newPage();
  await context.route('**/*', (route) => route.abort());
  await context.setOffline(true);
  expect(() => page.addInitScript('')).toThrow('newBrowser');

  await tabs.giveBack(page);

  expect(await tabs.borrow({})).toBe(page);
  expect(await page.evaluate('localStorage.length + sessionStorage.length')).toBe(0);
  expect(await context.cookies()).toEqual([]);
  expect(context.pages()).toHaveLength(1);
  expect(await page.evaluate("fetch('/').then(({ ok }) => ok)")).toBe(true);
  await context.close();
});
