import { readFile } from 'node:fs/promises';
import { mailAbout, newAgent, newCustomer, TEST_PASSWORD, unpaidRequest } from '@sanaga/testing';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures.js';

test('a customer downloads their data, and deletes their account once nothing is open', async ({
  pageOf,
}) => {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  const page = await pageOf(customer);
  const dialog = page.getByRole('dialog');
  const password = dialog.getByLabel('Current Password');
  await page.goto('/profile?tab=privacy');

  await page.getByRole('button', { name: 'Download my data' }).click();
  await password.fill('a guess');
  await password.press('Enter');
  await expect(password).toHaveAccessibleDescription('Current password is incorrect');
  await password.fill(TEST_PASSWORD);
  const [download] = await Promise.all([page.waitForEvent('download'), password.press('Enter')]);
  const archive = unzipSync(await readFile(await download.path()));
  expect(strFromU8(archive['requests/orders.json'])).toContain(request.id);

  const deleteAccount = page.getByRole('button', { name: 'Delete my account' });
  await expect(page.getByText('One of your requests is still open')).toBeVisible();
  await expect(deleteAccount).toBeDisabled();
  await customer.post(`/requests/${request.id}/cancel`);
  await deleteAccount.click();
  await password.fill(TEST_PASSWORD);
  await dialog.getByRole('button', { name: 'Delete for good' }).click();
  await expect(dialog.getByText('Tick this box to continue')).toBeVisible();
  await dialog.getByRole('checkbox').check();
  await dialog.getByRole('button', { name: 'Delete for good' }).click();

  await expect(page.getByRole('heading', { name: 'Your account is being deleted' })).toBeVisible();
  await mailAbout(customer.email, 'Your account has been deleted');
});

test('an agent gives up their last credit to delete their account', async ({ pageOf }) => {
  const agent = await newAgent({ creditFrancs: 200 });
  const page = await pageOf(agent);
  const dialog = page.getByRole('dialog');
  await page.goto('/profile?tab=privacy');

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await dialog.getByLabel('Current Password').fill(TEST_PASSWORD);
  await dialog.getByRole('checkbox', { name: /I give up my 200\sCFA/ }).check();
  await dialog.getByRole('checkbox', { name: 'I understand' }).check();
  await dialog.getByRole('button', { name: 'Delete for good' }).click();

  await mailAbout(agent.email, 'Your account has been deleted');
});
