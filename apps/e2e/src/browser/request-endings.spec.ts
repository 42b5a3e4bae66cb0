import { newAdmin, saleAt, sharedAdmin, sql } from '@sanaga/testing';
import { expect, test } from './fixtures.js';
import { openAssignment, SCREENS } from './request-steps.js';

test('an admin sees why a request has stalled, and that unsent shipping goes back', async ({
  pageOf,
}) => {
  const { customer, request } = await saleAt('certified');
  const complaint = { disputeType: 'delay', description: 'Nothing was sent' };
  await customer.post(`/requests/${request.id}/disputes`, complaint);
  await sql(
    'requests',
    `UPDATE document_requests SET referred_at = now() - interval '4 days', next_timer_at = now()
     WHERE id = $1`,
    [request.id],
  );
  const page = await pageOf(await newAdmin(), SCREENS.phone);

  await page.goto(`/admin/dashboard?tab=requests&status=stalled&search=${request.id}`);
  await page.getByRole('button', { name: 'Manage' }).click();

  await expect(page.getByText('Its dispute is not resolved')).toBeVisible();
  await page.getByRole('button', { name: 'Resolve Dispute' }).click();
  await expect(page.getByText(/a release refunds the 10,000\sXAF of shipping/)).toBeVisible();
});

test('the details leave the screen of an agent who loses a dispute', async ({ pageOf }) => {
  const { customer, agent, request } = await saleAt('certified');
  const page = await pageOf(agent, SCREENS.phone);
  const card = await openAssignment(page, request);
  await expect(card).toContainText('The original is due to ship by');
  await card.getByRole('button', { name: 'View Details' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Client Information');

  const complaint = { disputeType: 'wrong_document', description: 'Not mine' };
  const { id } = await customer.post(`/requests/${request.id}/disputes`, complaint);
  const resolution = { outcome: 'full_refund', resolutionNotes: 'The scan is of another record' };
  await (await sharedAdmin()).post(`/admin/disputes/${id}/resolve`, resolution);

  await expect(dialog).toContainText('This request is no longer available to you.');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(card).toContainText('The scan is of another record');
  await expect(card.getByRole('button')).toHaveCount(0);
});
