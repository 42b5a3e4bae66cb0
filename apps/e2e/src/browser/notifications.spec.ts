import { newCustomer, unpaidRequest } from '@sanaga/testing';
import { accessibilityFaults } from './accessibility.js';
import { expect, test } from './fixtures.js';
import { SCREENS } from './request-steps.js';

test('on a phone, the bell counts news live and leads through the inbox to the request', async ({
  pageOf,
}) => {
  const customer = await newCustomer();
  const page = await pageOf(customer, SCREENS.phone);
  await page.goto('/notifications');
  await expect(page.getByText('No notifications yet')).toBeVisible();
  const bell = page.getByRole('banner').getByRole('link', { name: /^Notifications/ });

  const request = await unpaidRequest(customer);
  await customer.post(`/requests/${request.id}/cancel`);
  await unpaidRequest(customer);

  await expect(bell).toHaveAccessibleName('Notifications, 3 unread');
  await expect(bell).toHaveText('3');
  await expect(page.getByRole('button', { name: 'Mark as read' })).toHaveCount(3);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: /is cancelled/ }).click();
  await expect(page).toHaveURL(`/requests/${request.id}`);
  await expect(bell).toHaveAccessibleName('Notifications, 2 unread');

  await bell.click();
  await page.getByRole('button', { name: 'Mark as read' }).first().click();
  await expect(bell).toHaveAccessibleName('Notifications, 1 unread');
  await page.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(bell).toHaveAccessibleName('Notifications');
  await expect(page.getByText('Unread', { exact: true })).toHaveCount(0);
});
