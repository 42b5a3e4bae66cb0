import { newApplicant, newCustomer } from '@sanaga/testing';
import { expect, test } from './fixtures.js';
import { fillOrder, goOn, pressSubmit, submitOrder } from './order-steps.js';
import { SCREENS } from './request-steps.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('an order that another device changed or sent says so, and keeps what was typed', async ({
  pageOf,
}) => {
  const customer = await newCustomer();
  const [laptop, phone] = [await pageOf(customer), await pageOf(customer, SCREENS.phone)];
  await fillOrder(laptop, { towns: ['Douala'] });
  await expect(laptop.getByText('Draft saved.')).toBeVisible();
  await phone.goto(laptop.url());
  await button(phone, 'Change: Birth Certificate').click();
  await phone.getByLabel('Full name').fill('Bouba');
  await goOn(phone);
  await expect(phone.getByText('Draft saved.')).toBeVisible();

  await pressSubmit(laptop);
  await expect(button(laptop, 'Keep this version')).toBeVisible();
  expect(await customer.list('/requests')).toEqual([]);
  await button(laptop, 'Keep this version').click();
  await expect(laptop.getByText('Draft saved.')).toBeVisible();
  await submitOrder(laptop);

  await pressSubmit(phone);
  await expect(phone.getByRole('main')).toContainText('without these changes');
  await button(phone, 'Keep these answers as a new draft').click();
  await expect(phone.getByText('Draft saved.')).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole('main')).toContainText('Full nameBouba');
  expect(await customer.list('/requests')).toHaveLength(1);
});

test('an application left open does not overwrite another device’s, unless told to', async ({
  pageOf,
}) => {
  const applicant = await newApplicant();
  const savedCity = async () => (await applicant.get('/agent/application-draft')).draft.city;
  const page = await pageOf(applicant, SCREENS.phone);
  await page.goto('/agent/register');
  await expect(page.getByLabel('City')).toBeVisible();

  await applicant.put('/agent/application-draft', { city: 'Buea' });
  await page.getByLabel('City').fill('Kribi');
  await expect(button(page, 'Load the newer draft')).toBeVisible();
  await button(page, 'Load the newer draft').click();
  await expect(page.getByLabel('City')).toHaveValue('Buea');

  await applicant.put('/agent/application-draft', { city: 'Limbe' });
  await page.getByLabel('City').fill('Kribi');
  await expect(button(page, 'Keep this version')).toBeVisible();
  expect(await savedCity()).toBe('Limbe');
  await button(page, 'Keep this version').click();
  await expect.poll(savedCity).toBe('Kribi');
});
