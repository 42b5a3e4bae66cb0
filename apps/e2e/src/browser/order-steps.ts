import type { Page } from '@playwright/test';
import type { TransferDetails } from '@sanaga/contracts';
import { samplePath } from '@sanaga/testing';

export async function openOrderForm(page: Page, typeName = 'Birth Certificate') {
  await page.goto('/request/new');
  const card = page.getByRole('listitem').filter({ hasText: typeName });
  await card.getByRole('link', { name: 'Request Now' }).click();
}

export async function choose(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export async function fillTown(page: Page, town: string) {
  await page.getByLabel('Town where the record is kept').fill(town);
  await page.getByLabel('Town where the record is kept').blur();
}

export async function fillBirthRecord(page: Page) {
  await fillTown(page, 'Douala');
  await choose(page, 'Whose document is it?', 'Myself');
  await page.getByLabel('Full name').fill('Samuel Eto’o');
  await page.getByLabel('Date of birth').fill('1990-03-01');
  await page.getByLabel('Place of birth').fill('Douala');
  await page.getByLabel('Mother’s name').fill('Ŋgɔ Bɛlɛ');
}

export const identityInput = (page: Page) => page.getByLabel('Your identity document');

export async function attachIdentity(page: Page) {
  await identityInput(page).setInputFiles(samplePath('certificate.pdf'));
  await page.getByRole('button', { name: 'Remove certificate.pdf' }).waitFor();
}

/** The recipient and the country come from the profile. */
export async function fillAddress(page: Page) {
  await page.getByLabel('Street address').fill('12 rue des Lilas');
  await page.getByLabel('City', { exact: true }).fill('Lyon');
  await page.getByLabel('Phone for the courier').fill('06 12 34 56 78');
}

export const pressSubmit = (page: Page) =>
  page.getByRole('button', { name: 'Submit Request' }).click();

/** Returns the new request's id. */
export async function submitOrder(page: Page): Promise<string> {
  await pressSubmit(page);
  await page.waitForURL('/request/confirmation/*');
  return page.url().split('/').at(-1) ?? '';
}

export async function reportTransfer(page: Page, transfer: TransferDetails) {
  await page.getByRole('radio', { name: 'MTN Mobile Money' }).check();
  await page.getByLabel('Transaction Reference').fill(transfer.transactionReference);
  await page.getByLabel('Phone Number').fill(transfer.phoneNumber);
  await page.getByRole('button', { name: 'I have sent the money' }).click();
}
