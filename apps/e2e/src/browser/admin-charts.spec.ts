import { newAdmin } from '@sanaga/testing';
import { expect, test } from './fixtures.js';

test('a ranking clips no name, however long', async ({ pageOf }) => {
  const names = ['Death Certificate', 'Marriage Certificate', 'A long name '.repeat(8)];
  const admin = await newAdmin();
  const analytics = await admin.get('/admin/analytics?period=30d');
  const documentTypes = names.map((name) => ({
    documentType: { id: name, name, translations: {} },
    totalRequests: 1,
    deliveredRequests: 1,
    completionRevenueCents: 0,
    secondsToClaim: null,
    secondsToDeliver: null,
  }));
  const page = await pageOf(admin);
  await page.route(/\/admin\/analytics\?/, (route) =>
    route.fulfill({ json: { ...analytics, documentTypes } }),
  );
  await page.goto('/admin/dashboard?tab=analytics');

  const ranking = page.getByRole('application', { name: 'Top 10 document types' });
  const labels = ranking.locator('.recharts-yAxis-tick-labels text');
  await expect(labels).toHaveCount(names.length);
  const lefts = await labels.evaluateAll((all) =>
    all.map((label) => (label as SVGTextElement).getBBox().x),
  );
  expect(Math.min(...lefts)).toBeGreaterThanOrEqual(0);
});
