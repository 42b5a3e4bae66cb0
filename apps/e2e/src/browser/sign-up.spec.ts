import { mailedLink, newCustomer, TEST_PASSWORD, uniqueEmail } from '@sanaga/testing';
import { fillCredentials, signIn, signUp } from './account-steps.js';
import { expect, test } from './fixtures.js';

test('a visitor signs up, verifies on another device and completes the profile', async ({
  page,
  openPage,
}) => {
  const email = uniqueEmail();
  await signUp(page, email);
  await expect(page.getByText('Account created! Please check your email')).toBeVisible();

  await signIn(page, email);
  await expect(
    page.getByText('Please check your email and click the verification link.'),
  ).toBeVisible();
  const tour = page.getByRole('dialog', { name: 'Welcome to Sanaga' });
  await expect(tour.getByRole('button', { name: 'Next' })).toBeDisabled();
  await tour.getByRole('link', { name: 'Verify Email' }).click();
  await page.getByRole('button', { name: 'Resend verification email' }).click();
  await expect(page.getByRole('button', { name: /Resend in \d+ s/ })).toBeDisabled();

  const phone = await openPage();
  await phone.goto((await mailedLink(email, '/verify-email')).href);
  await phone.getByLabel('Password', { exact: true }).fill(TEST_PASSWORD);
  await phone.getByRole('button', { name: 'Verify my email' }).click();
  await expect(phone.getByRole('heading', { name: 'Email Verified' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Email Verified' })).toBeVisible();

  await page.getByRole('link', { name: 'Profile 33% complete' }).click();
  await expect(page.getByText('by adding: First Name, Last Name')).toBeVisible();
  await page.getByLabel('First Name').fill('Bouba');
  await page.getByLabel('I have only one name').check();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Your profile is complete!')).toBeVisible();
});

test('the form says what is missing or refused, and keeps what was typed', async ({ page }) => {
  await page.goto('/auth');
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(page.getByText('Please fill in all fields')).toBeVisible();

  const email = uniqueEmail();
  await page.getByRole('button', { name: 'Sign up' }).click();
  await fillCredentials(page, email);
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page.getByText('Legal Acceptance Required')).toBeVisible();

  await signUp(page, email, 'password');
  await expect(page.getByLabel('Password', { exact: true })).toHaveAccessibleDescription(
    /too common/,
  );
  await expect(page.getByLabel('Email')).toHaveValue(email);
});

test('signing up with a known address switches to sign-in', async ({ page }) => {
  const { email } = await newCustomer();
  await signUp(page, email.toUpperCase(), 'another-good-password');
  await expect(page.getByText('Account exists')).toBeVisible();

  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(page.getByText('Invalid credentials')).toBeVisible();
});

test('sign-in leads to the page that was asked for, and survives a reload', async ({ page }) => {
  const { email } = await newCustomer();
  await page.goto('/requests');
  await expect(page.getByText('Please sign in to view your requests')).toBeVisible();
  await page.goto('/profile?tab=contact');
  await expect(page).toHaveURL('/auth');
  await expect(page.getByText('Authentication required')).toBeVisible();
  await signIn(page, email);
  await expect(page).toHaveURL('/profile?tab=contact');

  await page.reload();
  await expect(page.getByLabel('WhatsApp number')).toBeVisible();
});
