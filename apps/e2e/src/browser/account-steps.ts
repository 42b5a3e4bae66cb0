import type { Locator, Page } from '@playwright/test';
import type { LegalDocument } from '@sanaga/contracts';
import { TEST_PASSWORD, type ApiClient } from '@sanaga/testing';

export async function fillCredentials(page: Page, email: string, password = TEST_PASSWORD) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
}

/** On the sign-in page. */
export async function signIn(page: Page, email: string, password = TEST_PASSWORD) {
  await fillCredentials(page, email, password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

export async function tickLegalBoxes(page: Page | Locator) {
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

export async function signOut(page: Page) {
  await page.getByRole('button', { name: 'Account menu' }).click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
  await page.getByRole('heading', { name: 'Your documents from home' }).waitFor();
}

/** Some tests publish a legal version, which every account made before then has to accept. */
export async function acceptCurrentLegal(user: ApiClient) {
  const documents = await user.list<LegalDocument>('/legal-documents');
  const versionOf = (type: string) =>
    documents.find(({ documentType }) => documentType === type)?.version;
  await user.post('/me/legal/accept', {
    termsVersion: versionOf('terms_of_service'),
    privacyVersion: versionOf('privacy_policy'),
  });
}
