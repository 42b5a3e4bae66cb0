import { randomUUID } from 'node:crypto';
import { askedPayout, newAdmin, newAgent, newTransfer, sharedAdmin } from '@sanaga/testing';
import { expect, test } from './fixtures.js';
import { SCREENS } from './request-steps.js';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** The list shows pending ones alone, so a record leaves it once it is decided. */
async function review(pageOf, kind: string, agent) {
  const page = await pageOf(await newAdmin(), SCREENS.phone);
  await page.goto(`/admin/dashboard?tab=credits&kind=${kind}&status=pending&search=${agent.email}`);
  await press(page, 'Review');
  return page;
}

test('an open payout follows what another admin does with it', async ({ pageOf }) => {
  const [other, { agent, path }] = await Promise.all([sharedAdmin(), askedPayout()]);
  const page = await review(pageOf, 'payouts', agent);
  const dialog = page.getByRole('dialog', { name: 'Payout request' });
  await press(dialog, 'Pay by hand');
  await expect(dialog).toContainText('Send the amount');
  await press(dialog, 'Give back');
  await press(page, 'I have sent nothing');
  await expect(dialog).not.toContainText('Send the amount');

  await other.post(`${path}/take`);
  await expect(dialog).toContainText('Test Admin has been paying this');
  await expect(dialog.getByRole('button', { name: 'Reject' })).toBeHidden();
  const outgoingReference = randomUUID();
  await other.post(`${path}/approve`, { outgoingReference });

  await expect(dialog).toContainText(outgoingReference);
  await expect(dialog.getByRole('button', { name: 'Pay by hand' })).toBeHidden();
});

test('a rejection is confirmed first, and gives way to another admin’s approval', async ({
  pageOf,
}) => {
  const agent = await newAgent({ creditFrancs: 0 });
  const { id } = await agent.post('/agent/deposits', { ...newTransfer(), amountCents: 100_000 });
  const page = await review(pageOf, 'deposits', agent);
  await press(page, 'Reject');
  await expect(page.getByText('This cannot be undone')).toBeVisible();

  await (await sharedAdmin()).post(`/admin/deposits/${id}/approve`);

  await expect(page.getByText('This cannot be undone')).toBeHidden();
  await expect(page.getByRole('dialog')).toContainText('Approved');
});

test('an emailed link shows a deactivated agent the reason and their money', async ({ pageOf }) => {
  const [admin, { agent }] = await Promise.all([sharedAdmin(), askedPayout()]);
  await admin.post(`/admin/agents/${agent.id}/deactivate`, { reason: 'Your ID has expired' });
  const page = await pageOf(agent, SCREENS.phone);

  await page.goto('/agent/dashboard?tab=earnings');

  const available = page.getByRole('group', { name: 'Available earnings' });
  await expect(available).toContainText('4,000 CFA');
  await expect(page.getByText('Your ID has expired')).toBeVisible();
  await press(page, 'Withdraw request');
  await press(page.getByRole('dialog'), 'Withdraw request');
  await expect(available).toContainText('5,000 CFA');
});

test('an admin holds an agent’s earnings, and the agent reads why until it is lifted', async ({
  pageOf,
}) => {
  const { agent } = await askedPayout();
  const [page, office] = [
    await pageOf(agent, SCREENS.phone),
    await pageOf(await newAdmin(), SCREENS.phone),
  ];
  await page.goto('/agent/dashboard?tab=earnings');
  await office.goto(`/admin/dashboard?tab=users&search=${agent.email}`);
  await press(office, 'Manage');

  await press(office, 'Hold earnings');
  await office.getByLabel('Reason').fill('We are checking a scan');
  await press(office.getByRole('dialog', { name: 'Hold earnings' }), 'Hold earnings');

  await expect(page.getByText('We are checking a scan')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Request a payout' })).toBeDisabled();
  await press(office, 'Lift the hold');
  await expect(page.getByRole('button', { name: 'Request a payout' })).toBeEnabled();
});
