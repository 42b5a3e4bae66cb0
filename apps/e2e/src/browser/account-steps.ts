import type { Page } from '@playwright/test';
import { TEST_PASSWORD } from '@sanaga/testing';

export async function fillCredentials(page: Page, email: string, password = TEST_PASSWORD) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
}

/** On the sign-in page. */
export async function signIn(page: Page, email: string, password = TEST_PASSWORD) {
  await fillCredentials(page, email, password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

export async function tickLegalBoxes(page: Page) {
  await page.getByRole('checkbox', { name: 'Terms of Service' }).check();
  await page.getByRole('checkbox', { name: 'Privacy Policy' }).check();
}

export async function signUp(page: Page, email: string, password = TEST_PASSWORD) {
  await page.goto('/auth');
  await page.getByRole('button', { name: "Don't have an account? Sign up" }).click();
  await fillCredentials(page, email, password);
  await tickLegalBoxes(page);
  await page.getByRole('button', { name: 'Create account' }).click();
}
