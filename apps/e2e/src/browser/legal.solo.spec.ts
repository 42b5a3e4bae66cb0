import { randomUUID } from 'node:crypto';
import { newAdmin, newCustomer } from '@sanaga/testing';
import { tickLegalBoxes } from './account-steps.js';
import { expect, test } from './fixtures.js';

test('a new legal version covers the protected pages, open ones too, until it is accepted', async ({
  pageOf,
}) => {
  const [customer, admin] = [await newCustomer(), await newAdmin()];
  const page = await pageOf(customer);
  const modal = page.getByRole('dialog', { name: 'Our legal documents have changed' });
  // A stream that opens reads the profile again, which would find the new version by itself.
  let profileReads = 0;
  page.on('response', (reply) => (profileReads += Number(reply.url().endsWith('/me/profile'))));
  await page.goto('/requests');
  await expect.poll(() => profileReads).toBeGreaterThan(1);

  // The same words under a new number, so that other tests find the text that they expect.
  const documents = await admin.list('/legal-documents');
  const { id, documentType } = documents.find((each) => each.documentType === 'terms_of_service');
  const { texts } = await admin.get(`/admin/legal-documents/${id}`);
  const version = randomUUID().slice(0, 8);
  await admin.post('/admin/legal-documents', { documentType, version, texts });
  await expect(modal).toBeVisible();

  await page.goto('/terms-of-service');
  await expect(page.getByText(`Version ${version}`)).toBeVisible();
  await expect(modal).toBeHidden();

  await page.goto('/profile?tab=legal');
  await modal.getByRole('link', { name: 'delete your account instead' }).click();
  await expect(modal).toBeHidden();
  await expect(page.getByRole('button', { name: 'Delete my account' })).toBeEnabled();

  await page.getByRole('tab', { name: 'Legal' }).click();
  const accept = modal.getByRole('button', { name: 'Accept & Continue' });
  await modal.getByRole('checkbox', { name: 'Terms of Service' }).check();
  await expect(accept).toBeDisabled();
  await page.keyboard.press('Escape');
  await tickLegalBoxes(modal);
  await accept.click();
  await expect(modal).toBeHidden();
  await expect(page.getByText(`Version ${version}, accepted`)).toBeVisible();
});
