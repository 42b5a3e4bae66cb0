import { shortId } from '@sanaga/domain';
import { newAgent, newCustomer, newTransfer, unpaidRequest } from '@sanaga/testing';
import { expect, test } from './fixtures.js';

test('an action keeps one key through a double click and its retries', async ({ pageOf }) => {
  const agent = await newAgent({ creditFrancs: 0 });
  const page = await pageOf(agent);
  const keys: string[] = [];
  await page.route('**/agent/deposits', async (route) => {
    if (route.request().method() === 'GET') return route.continue();
    keys.push(route.request().headers()['idempotency-key']);
    await route.fetch();
    return route.abort('connectionreset');
  });

  const { transactionReference, phoneNumber } = newTransfer();
  await page.goto('/agent/dashboard?tab=credits');
  await page.getByLabel('Amount').fill('25 000 FCFA');
  await page.getByRole('radio', { name: 'MTN Mobile Money' }).check();
  await page.getByLabel('Transaction Reference').fill(transactionReference);
  await page.getByLabel('Phone Number').fill(phoneNumber);
  const submit = page.getByRole('button', { name: 'Submit Deposit Request' });
  await submit.dblclick();

  await expect(page.getByText('Deposit Request Submitted')).toBeVisible();
  expect(keys).toEqual(Array(4).fill(keys[0]));
  expect(await agent.list('/agent/deposits')).toMatchObject([{ amountCents: 2_500_000 }]);
});

test('a row that arrives live neither hides nor repeats a row of the loaded pages', async ({
  pageOf,
}) => {
  const customer = await newCustomer();
  const newestFirst: string[] = [];
  const order = async () => newestFirst.unshift(`#${shortId((await unpaidRequest(customer)).id)}`);
  for (let count = 0; count < 3; count++) await order();

  const page = await pageOf(customer);
  await page.route(
    ({ pathname }) => pathname === '/api/v1/requests',
    (route) => {
      const url = new URL(route.request().url());
      url.searchParams.set('limit', '2');
      return route.continue({ url: url.href });
    },
  );
  await page.goto('/requests');
  await page.getByRole('button', { name: 'Load more' }).click();
  const ids = page.getByRole('cell', { name: /^#/ });
  await expect(ids).toHaveText(newestFirst);

  await order();
  await expect(ids).toHaveText(newestFirst);
});
