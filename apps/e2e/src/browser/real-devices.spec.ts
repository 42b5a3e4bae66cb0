import type { Page } from '@playwright/test';
import { addDays, formatCalendarDate } from '@sanaga/domain';
import { newCustomer, reportPayment, sharedAdmin, unpaidRequest } from '@sanaga/testing';
import { expect, test } from './fixtures.js';
import { openDetails, openOrderForm } from './order-steps.js';
import { SCREENS } from './request-steps.js';

/** Does once what a browser's translator does: a font element takes each text node's place. */
const translate = (page: Page) =>
  page.evaluate(() => {
    for (const element of document.body.querySelectorAll(':not(font, script, style, textarea)')) {
      for (const node of Array.from(element.childNodes)) {
        if (!(node instanceof Text) || node.data.trim() === '') continue;
        const font = document.createElementNS('http://www.w3.org/1999/xhtml', 'font');
        font.textContent = node.data;
        node.replaceWith(font);
      }
    }
  });

test('on a translated page, the total follows every change', async ({ pageOf }) => {
  const page = await pageOf(await newCustomer(), SCREENS.phone);
  await openOrderForm(page);
  const quote = page.getByRole('region', { name: 'Your quote' });
  await expect(quote).toContainText('Total35,000 XAF (€53.36)');

  await translate(page);
  await page.getByLabel('Express processing').check();
  await expect(quote).toContainText('Total45,000 XAF (€68.60)');
  await translate(page);
  await page.getByLabel('Express processing').uncheck();

  await expect(quote).toContainText('Total35,000 XAF (€53.36)');
  await expect(quote.locator('font', { hasText: 'Your quote' })).toBeVisible();
});

test('on a translated page, a payment’s status follows its approval', async ({ pageOf }) => {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  const payment = await reportPayment(customer, request);
  const page = await pageOf(customer, SCREENS.phone);
  await page.goto(`/request/confirmation/${request.id}`);
  await expect(page.getByText('Your payment is being checked')).toBeVisible();

  await translate(page);
  await (await sharedAdmin()).post(`/admin/payments/${payment.id}/approve`);

  await expect(page.getByText('We hold your 35,000 XAF in escrow')).toBeVisible();
  await expect(page.getByText('Your payment is being checked')).toBeHidden();
});

test('a device whose clock is three days off is quoted the server’s date', async ({ pageOf }) => {
  const customer = await newCustomer();
  const { expectedBy } = await customer.get(`/orders/${(await unpaidRequest(customer)).id}`);
  const page = await pageOf(customer, { ...SCREENS.phone, newBrowser: true });
  await page.clock.setSystemTime(addDays(new Date(), -3));

  await openOrderForm(page);

  await expect(page.getByRole('region', { name: 'Your quote' })).toContainText(
    formatCalendarDate(expectedBy, 'en'),
  );
});

test('an impossible date is named on its field before anything is sent', async ({ pageOf }) => {
  const page = await pageOf(await newCustomer(), SCREENS.phone);
  await openDetails(page, 'Death Certificate');
  const error = page.getByText('Date of death cannot be before “Date of birth”');

  await page.getByLabel('Date of death').fill('1980-01-01');
  await page.getByLabel('Date of birth').fill('2085-03-01');
  await expect(page.getByText('This date is in the future')).toBeVisible();
  await expect(error).toBeVisible();

  await page.getByLabel('Date of birth').fill('1920-03-01');
  await expect(error).toBeHidden();
});
