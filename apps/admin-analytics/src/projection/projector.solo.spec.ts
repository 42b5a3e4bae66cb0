import { listAdminRequests, requestChanged } from '@sanaga/contracts';
import { newCustomer, OwnBackOffice, unpaidRequest } from '@sanaga/testing';
import { adminAnalyticsService } from '../admin-analytics.service.js';

let office: OwnBackOffice;
beforeAll(async () => {
  office = await OwnBackOffice.open(adminAnalyticsService);
});
afterAll(() => office.close());

test('a request is listed before anything is known of its customer', async () => {
  const customer = await newCustomer();
  await unpaidRequest(customer);
  const customers = async () =>
    (await office.ask(listAdminRequests, {})).items.map((request) => request.customer);

  const events = await office.events.all();
  await office.hear(events.filter(({ type }) => type === requestChanged.type));
  expect(await customers()).toEqual([
    { id: customer.id, name: null, email: null, agentCode: null },
  ]);

  await office.hear();
  expect(await customers()).toMatchObject([{ name: 'Hélène Mbarga' }]);
});
