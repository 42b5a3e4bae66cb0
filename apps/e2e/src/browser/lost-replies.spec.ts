import type { Page } from '@playwright/test';
import {
  becomes,
  creditFrancsOf,
  newAgent,
  newCustomer,
  paidRequest,
  saleAt,
  TEST_PASSWORD,
} from '@sanaga/testing';
import { expect, test } from './fixtures.js';
import { chooseFromMenu, findOffer, openAssignment, SCREENS } from './request-steps.js';

const NOT_KNOWN = 'We do not know yet whether this went through';
const EARNINGS = '/agent/dashboard?tab=earnings';

/** No answer comes to `action`, nor to the page's questions about it, until the result is called. */
async function loseReplies(page: Page, action: string, { arrives = true } = {}) {
  const context = page.context();
  await context.route(action, async (route) => {
    if (arrives) await route.fetch();
    await route.abort('connectionreset');
  });
  await context.route(/\/(idempotency-keys|auth\/options)/, (route) => route.abort());
  return async () => {
    await context.unrouteAll({ behavior: 'wait' });
    for (const tab of context.pages()) await tab.evaluate("dispatchEvent(new Event('online'))");
  };
}

async function agentWithEarnings() {
  const { customer, agent, request } = await saleAt('shipped');
  await customer.post(`/requests/${request.id}/confirm-receipt`);
  await becomes(agent, '/agent/earnings', { status: 'pending' });
  return agent;
}

async function moveToCredit(page: Page) {
  await page.getByRole('button', { name: 'Move to credit' }).click();
  await page.getByLabel('Amount').fill('1000');
  await page.getByLabel('Amount').press('Enter');
}

test('earnings move once after a lost reply, through a reopened dialog, a reload and a second tab', async ({
  pageOf,
}) => {
  const agent = await agentWithEarnings();
  const page = await pageOf(agent, SCREENS.phone);
  const reconnect = await loseReplies(page, '**/move-to-credit');
  await page.goto(EARNINGS);
  await moveToCredit(page);
  await expect(page.getByText(NOT_KNOWN)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: 'Move to credit' })).toBeDisabled();

  await page.reload();
  const otherTab = await page.context().newPage();
  await otherTab.goto(EARNINGS);
  for (const tab of [page, otherTab]) {
    await expect(tab.getByText(NOT_KNOWN)).toBeVisible();
    await expect(tab.getByRole('button', { name: 'Move to credit' })).toBeDisabled();
  }

  await reconnect();
  for (const tab of [page, otherTab]) {
    await expect(tab.getByText('Moved to your credit')).toBeVisible();
    await expect(tab.getByRole('button', { name: 'Move to credit' })).toBeEnabled();
  }
  expect(await creditFrancsOf(agent)).toBe(3_700);
});

test('a dialog reopened while its first try is still running sends nothing', async ({ pageOf }) => {
  const agent = await agentWithEarnings();
  const page = await pageOf(agent);
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/move-to-credit', async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  await page.goto(EARNINGS);
  await moveToCredit(page);
  await expect.poll(() => creditFrancsOf(agent)).toBe(3_700);
  await page.getByRole('button', { name: 'Cancel' }).click();

  await moveToCredit(page);

  await expect(page.getByText(NOT_KNOWN)).toBeVisible();
  release();
  await expect(page.getByText('Moved to your credit')).toBeVisible();
  expect(await creditFrancsOf(agent)).toBe(3_700);
});

test('a note that never arrived is not sent later by itself, and can be sent again', async ({
  pageOf,
}) => {
  const { agent, request } = await saleAt('processing');
  const page = await pageOf(agent, SCREENS.phone);
  const words = page.getByLabel('What has been done?');
  const add = page.getByRole('button', { name: 'Add note' });
  const notes = async () => JSON.stringify(await agent.list(`/requests/${request.id}/messages`));
  const reconnect = await loseReplies(page, '**/progress-notes', { arrives: false });
  await chooseFromMenu(await openAssignment(page, request), 'More', 'Add a progress note');
  await words.fill('Paid at the town hall');
  await add.click();
  await expect(words).toBeDisabled();

  await chooseFromMenu(await openAssignment(page, request), 'More', 'Add a progress note');
  await expect(words).toBeDisabled();
  await reconnect();

  await expect(page.getByText('This did not go through')).toBeVisible();
  expect(await notes()).not.toContain('town hall');
  await add.click();
  await expect(page.getByText('Progress note added')).toBeVisible();
  expect((await notes()).match(/town hall/g)).toHaveLength(1);
});

test('a claim that succeeded is never called failed, though its retry is refused', async ({
  pageOf,
}) => {
  const request = await paidRequest(await newCustomer());
  const page = await pageOf(await newAgent());
  let tries = 0;
  await page.route('**/claim', async (route) => {
    if (tries++ > 0)
      return route.fulfill({ status: 429, json: { code: 'rate_limited', status: 429 } });
    await route.fetch();
    return route.fulfill({ status: 504, body: 'Gateway Timeout' });
  });
  await page.goto('/agent/dashboard');

  await (await findOffer(page, request)).getByRole('button', { name: 'Assign to Me' }).click();

  await expect(page.getByText('Request assigned successfully!')).toBeVisible();
  await expect(page.getByText('Too many attempts')).toHaveCount(0);
});

test('a password change whose reply is lost is not called failed, and is not stored', async ({
  pageOf,
}) => {
  const page = await pageOf(await newCustomer());
  await page.goto('/profile?tab=security');
  await page.getByLabel('Current password').fill(TEST_PASSWORD);
  for (const label of [/^New password/i, /^Confirm/])
    await page.getByLabel(label).fill('okok-and-bobolo-77');
  const reconnect = await loseReplies(page, '**/me/password');

  await page.getByLabel('Current password').press('Enter');

  await expect(page.getByText(NOT_KNOWN)).toBeVisible();
  const stored = await page.evaluate('JSON.stringify([localStorage, sessionStorage])');
  expect(stored).not.toMatch(/plantain|bobolo/);
  await reconnect();
  await expect(page.getByText('Try the new password first')).toBeVisible();
});
