import { refundChanged } from '@sanaga/contracts';
import {
  answerProvider,
  ApiClient,
  becomes,
  newTransfer,
  orderCertificates,
  TEST_PASSWORD,
  recordedEvents,
  sharedAdmin,
  stack,
  tally,
  uniqueWallet,
} from '@sanaga/testing';
import { unzipSync } from 'fflate';

async function linkedOrder() {
  const sale = await orderCertificates(['Douala'], 'digital');
  const { linkToken } = await sale.customer.post(`${sale.path}/payment-link`);
  const link = `/payment-links/${linkToken}`;
  const payer = new ApiClient();
  const payByLink = (body: object) => payer.send(`POST ${link}/payments`, body);
  const payOwn = (body: object) => sale.customer.send(`POST ${sale.path}/payments`, body);
  return { ...sale, linkToken, link, payer, payByLink, payOwn };
}

async function exportOf({ accessToken }): Promise<string> {
  const response = await fetch(`${stack.gatewayUrl}/api/v1/me/data-export`, {
    method: 'POST',
    headers: { authorization: `Bearer ${accessToken}`, 'content-type': 'application/json' },
    body: JSON.stringify({ currentPassword: TEST_PASSWORD }),
  });
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return Buffer.concat(Object.values(files)).toString();
}

async function pathAfterPaying({ redirectUrl }): Promise<string> {
  const response = await fetch(redirectUrl, {
    method: 'POST',
    redirect: 'manual',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ decision: 'pay' }),
  });
  return new URL(response.headers.get('location')).pathname;
}

const byTransfer = () => ({ method: 'transfer', ...newTransfer() });
const byMtn = () => ({ method: 'mtn_mobile_money', phoneNumber: uniqueWallet() });

test('a link offers the methods and the numbers that the customer has', async () => {
  const { customer, payer, link } = await linkedOrder();

  expect(await payer.get(link)).toMatchObject({
    methods: (await customer.get('/payment-methods')).forPayments,
    depositNumbers: (await customer.get('/deposit-numbers')).items,
  });
});

test('staff see the payer’s number and refund to it, and the customer never sees it', async () => {
  const { customer, order, path, payByLink } = await linkedOrder();
  const phoneNumber = uniqueWallet();
  const { body: payment } = await payByLink({ ...byTransfer(), phoneNumber });

  const approved = await (await sharedAdmin()).post(`/admin/payments/${payment.id}/approve`);
  await becomes(customer, path, { paymentStatus: 'held' });
  await customer.post(`${path}/cancel`);
  await becomes(customer, `${path}/refunds`, { isByLink: true });

  expect(approved.phoneNumber).toContain(phoneNumber);
  expect(await recordedEvents([refundChanged], [order.id])).toMatchObject([
    { personal: { phoneNumber: approved.phoneNumber } },
  ]);
  expect(await customer.list(`${path}/payments`)).toMatchObject([
    { id: payment.id, phoneNumber: null },
  ]);
  const exported = await exportOf(customer);
  expect(exported).toContain(payment.id);
  expect(exported).not.toContain(phoneNumber);
});

test('the payer and the customer each have their own page, and come back to their own', async () => {
  const { customer, path, payer, link, linkToken, payByLink, payOwn } = await linkedOrder();
  const card = { method: 'card' };
  const [{ body: theirs }, { body: own }] = [await payByLink(card), await payOwn(card)];

  expect(own.redirectUrl).not.toBe(theirs.redirectUrl);
  expect([(await payByLink(card)).body.id, (await payOwn(card)).body.id]).toEqual([
    theirs.id,
    own.id,
  ]);
  expect(await payer.get(`${link}/payments/${theirs.id}`)).toEqual(theirs);
  expect((await payer.send(`GET ${link}/payments/${own.id}`)).status).toBe(404);
  expect(await customer.list(`${path}/payments`)).toMatchObject([
    { id: own.id, redirectUrl: own.redirectUrl },
    { id: theirs.id, redirectUrl: null },
  ]);

  expect(await pathAfterPaying(own)).toBe(path);
  expect(await pathAfterPaying(theirs)).toBe(`/pay/${linkToken}`);
  await becomes(customer, `${path}/refunds`, { reason: 'second_payment', paymentId: theirs.id });
});

test('whoever holds the link cannot keep the customer from paying', async () => {
  const { payByLink, payOwn } = await linkedOrder();

  const reports = await Promise.all(Array.from({ length: 6 }, () => payByLink(byTransfer())));
  const prompts = [await payByLink(byMtn()), await payByLink(byMtn())];

  expect(tally(reports)).toEqual({ 201: 5, too_many_pending_transfers: 1 });
  expect(tally(prompts)).toEqual({ 201: 1, prompt_still_open: 1 });
  expect(tally([await payOwn(byTransfer()), await payOwn(byMtn())])).toEqual({ 201: 2 });
});

test('a link sends ten MTN prompts at most, and can then still be paid in another way', async () => {
  const { payByLink } = await linkedOrder();
  for (let prompt = 0; prompt < 10; prompt++) {
    await answerProvider((await payByLink(byMtn())).body, { decision: 'decline' });
  }

  expect((await payByLink(byMtn())).body.code).toBe('payment_link_used_up');
  expect((await payByLink({ method: 'card' })).status).toBe(201);
});
