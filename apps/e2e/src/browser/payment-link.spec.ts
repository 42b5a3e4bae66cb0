import { newTransfer, orderCertificates, stack } from '@sanaga/testing';
import { expect, test } from './fixtures.js';
import { reportTransfer } from './order-steps.js';
import { SCREENS } from './request-steps.js';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test('someone with no account pays through a link, which tells them and others little', async ({
  pageOf,
  openPage,
}) => {
  const { customer, order } = await orderCertificates(['Douala', 'Douala'], 'courier');
  const page = await pageOf(customer, SCREENS.phone);
  await page.goto('/dashboard');
  await page.getByRole('link', { name: `Pay order ${order.reference}` }).click();
  await press(page, 'Ask someone else to pay');
  const link = await page.getByRole('textbox', { name: 'Payment link' }).inputValue();

  const payer = await openPage(SCREENS.phone);
  const response = await payer.goto(link);
  expect(response.headers()['x-robots-tag']).toContain('noindex');
  await expect(payer.getByRole('main')).toContainText(
    new RegExp(`60,000.*${order.reference}Documents2`),
  );
  await expect(payer.getByRole('main')).not.toContainText(/Mbarga|Lyon|Birth/);
  const leaving = payer.waitForRequest((request) => request.url().startsWith(stack.sandboxUrl));
  await press(payer, 'Pay by card');
  expect(await (await leaving).allHeaders()).not.toHaveProperty('referer');
  await press(payer, 'Pay');

  await expect(payer.getByText('Thank you: your payment has arrived')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your money' })).toContainText(/\(by link\)60,000/);
  await page.goto(link);
  await expect(page.getByText('There is nothing more to pay')).toBeVisible();
  for (const service of ['gateway', 'requests', 'credits']) {
    expect(stack.logs(service)).not.toContain(link.split('/').at(-1));
  }
});

test('a withdrawn link says so, and still tells its payer about their transfer', async ({
  pageOf,
  openPage,
}) => {
  const { customer, path } = await orderCertificates(['Douala'], 'digital');
  const { linkToken } = await customer.post(`${path}/payment-link`);
  const payer = await openPage(SCREENS.phone);
  await payer.goto(`/pay/${linkToken}`);
  await reportTransfer(payer, newTransfer());
  await expect(payer.getByText('Your transfer is being checked')).toBeVisible();

  const page = await pageOf(customer, SCREENS.phone);
  await page.goto(path);
  await expect(page.getByText('Someone has started a payment through your link')).toBeVisible();
  await press(page, 'Withdraw the link');
  await expect(page.getByText('The link no longer works')).toBeVisible();

  await payer.reload();
  await expect(payer.getByRole('heading', { name: 'This link has been withdrawn' })).toBeVisible();
  await expect(payer.getByText('Your transfer is being checked')).toBeVisible();
  await expect(payer.getByRole('main').getByRole('button')).toHaveCount(0);
  await payer.goto(`/pay/${linkToken.slice(0, 6)}`);
  await expect(payer.getByRole('heading', { name: 'Payment link not found' })).toBeVisible();
});
