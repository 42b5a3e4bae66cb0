import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { authenticatorCode, newCustomer, TEST_PASSWORD, textedCode } from '@sanaga/testing';
import { signIn, signOut } from './account-steps.js';
import { expect, test } from './fixtures.js';

async function confirmPassword(page: Page) {
  await page.getByRole('dialog').getByLabel('Current password').fill(TEST_PASSWORD);
  await page.getByRole('button', { name: 'Continue' }).click();
}

async function confirmFactor(page: Page, code: string) {
  await page.getByLabel('Six-digit code').fill(code);
  await page.getByRole('button', { name: 'Confirm', exact: true }).click();
  const codes = page.getByRole('dialog', { name: 'Recovery codes' }).getByRole('listitem');
  const recoveryCode = await codes.first().innerText();
  await page.getByRole('button', { name: 'I have saved them' }).click();
  return recoveryCode;
}

async function signInAgain(page: Page, email: string) {
  await signOut(page);
  await page.goto('/requests');
  await signIn(page, email);
  await expect(page.getByRole('heading', { name: 'Confirm that it is you' })).toBeVisible();
}

async function verify(page: Page, code: string) {
  await page.getByRole('textbox').fill(code);
  await page.getByRole('button', { name: 'Verify' }).click();
}

test('with an authenticator app, sign-in needs its code or a recovery code', async ({ pageOf }) => {
  const customer = await newCustomer();
  const page = await pageOf(customer);
  await page.goto('/profile?tab=security');
  await page.getByRole('button', { name: 'Add an authenticator app' }).click();
  await confirmPassword(page);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const secret = (await page.getByRole('dialog').locator('code').innerText()).replaceAll(' ', '');
  const recoveryCode = await confirmFactor(page, authenticatorCode(secret));

  await signInAgain(page, customer.email);
  await verify(page, authenticatorCode(secret, 100));
  await expect(page.getByText('This code is wrong or has expired')).toBeVisible();
  // A phone may reload the page while its owner is in the other app.
  await page.reload();
  await verify(page, authenticatorCode(secret, 1));
  await expect(page).toHaveURL('/requests');

  await signInAgain(page, customer.email);
  await page.getByLabel('Use a recovery code').check();
  await verify(page, recoveryCode);
  await expect(page).toHaveURL('/requests');
});

test('with a phone, sign-in needs a texted code until the phone is removed', async ({ pageOf }) => {
  const customer = await newCustomer();
  const phone = `+23767${randomInt(1e6, 1e7)}`;
  const page = await pageOf(customer);
  await page.goto('/profile?tab=security');
  await page.getByRole('button', { name: 'Add a phone (SMS)' }).click();
  await page.getByRole('dialog').getByLabel('Phone').fill(phone);
  await confirmPassword(page);
  await confirmFactor(page, await textedCode(phone));

  await signInAgain(page, customer.email);
  await page.getByRole('button', { name: 'Send me a code' }).click();
  await verify(page, await textedCode(phone, 2));
  await expect(page).toHaveURL('/requests');

  await page.goto('/profile?tab=security');
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('dialog').getByLabel('Current password').fill(TEST_PASSWORD);
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Off', { exact: true })).toBeVisible();
});
