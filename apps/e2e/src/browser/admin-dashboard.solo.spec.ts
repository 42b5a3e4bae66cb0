import { randomUUID } from 'node:crypto';
import { toCents } from '@sanaga/domain';
import {
  newAdmin,
  newAgent,
  newCustomer,
  newTransfer,
  reportPayment,
  unpaidRequest,
} from '@sanaga/testing';
import { signIn } from './account-steps.js';
import { expect, test } from './fixtures.js';

async function openAsAdmin(page, query = '') {
  const admin = await newAdmin();
  await page.goto(`/admin/dashboard${query}`);
  await signIn(page, admin.email);
  return admin;
}

test('the overview follows a new request without a reload, and checks the books', async ({
  page,
}) => {
  const lastName = `Ngo ${randomUUID().slice(0, 8)}`;
  const customer = await newCustomer({ lastName });
  await openAsAdmin(page);
  await page.getByRole('button', { name: 'Check the books' }).click();
  await expect(page.getByText('The books balance')).toBeVisible();

  await reportPayment(customer, await unpaidRequest(customer));

  await expect(page.getByRole('list', { name: 'Recent Requests' })).toContainText(lastName);
  await page.getByRole('link', { name: /payments? to confirm/ }).click();
  await expect(page.getByRole('row', { name: lastName })).toContainText('35,000 CFA');
});

test('the dialog says what a short or excess payment will do, and approves what came', async ({
  page,
}) => {
  const customer = await newCustomer();
  const { transactionReference } = await reportPayment(customer, await unpaidRequest(customer));
  await openAsAdmin(page, `?tab=credits&search=${transactionReference}`);
  await page.getByRole('button', { name: 'Review' }).click();
  const dialog = page.getByRole('dialog');
  const received = dialog.getByLabel('Amount received');

  await received.fill('');
  await dialog.getByRole('button', { name: 'Approve' }).click();
  await expect(dialog).toContainText('Enter the amount received');
  await received.fill('30 000');
  await expect(dialog).toContainText('5,000 CFA short. The request stays unpaid');
  await received.fill('36.000 FCFA');
  await expect(dialog).toContainText('1,000 CFA too much');
  await dialog.getByRole('button', { name: 'Approve' }).click();

  await expect(page.getByRole('row', { name: transactionReference })).toContainText('Approved');
  await page.getByRole('button', { name: 'Details' }).click();
  await expect(dialog).toContainText(/Owed back\s*1,000\sCFA/);
});

test('a rejected deposit leaves the pending list, and its agent reads why', async ({ page }) => {
  const agent = await newAgent({ creditFrancs: 0 });
  await agent.post('/agent/deposits', { ...newTransfer(), amountCents: toCents(2_000) });
  await openAsAdmin(page, `?tab=credits&kind=deposits&status=pending&search=${agent.email}`);

  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByLabel('Admin notes').fill('Not on the statement');
  await page.getByRole('button', { name: 'Reject' }).click();
  await page.getByRole('button', { name: 'Reject transfer' }).click();

  await expect(page.getByText('No deposit requests found')).toBeVisible();
  expect(await agent.list('/agent/deposits')).toMatchObject([
    { status: 'rejected', adminNotes: 'Not on the statement' },
  ]);
});

test('an admin is not offered the review of their own payment', async ({ page }) => {
  const admin = await openAsAdmin(page, '?tab=credits');
  const { transactionReference } = await reportPayment(admin, await unpaidRequest(admin));

  await page.getByRole('row', { name: transactionReference }).getByRole('button').click();

  await expect(page.getByRole('dialog')).toContainText('another administrator must review it');
  await expect(page.getByRole('button', { name: 'Approve' })).toHaveCount(0);
});

test('the tab, the search and the filter survive a reload', async ({ page }) => {
  const mark = randomUUID().slice(0, 8);
  await newCustomer({ firstName: 'Samuel', lastName: `Eto’o ${mark}` });
  await newCustomer({ firstName: 'David', lastName: `Eto’o ${mark}`, isAdmin: true });
  await openAsAdmin(page);
  const names = page.getByRole('cell', { name: mark });

  await page.getByRole('tab', { name: 'Users' }).click();
  await page.getByRole('searchbox').fill(`eto'o ${mark}`);
  await page.getByText('Admins', { exact: true }).click();
  await expect(page).toHaveURL(/(?=.*group=admins)(?=.*search=)/);
  await page.reload();

  await expect(page.getByRole('searchbox')).toHaveValue(`eto'o ${mark}`);
  await expect(names).toHaveText([/David/]);
  await page.getByText('All', { exact: true }).click();
  await expect(names).toHaveText([/David/, /Samuel/]);
});
