import { shortId } from '@sanaga/domain';
import { eventually, listenLive, newCustomer, unpaidRequest, type TestUser } from '@sanaga/testing';

const INBOX = '/me/notifications';

const unreadOf = async (user: TestUser) => (await user.get(`${INBOX}/unread-count`)).count;

const entriesOf = (user: TestUser, length: number) =>
  eventually(async () => {
    const entries = await user.list(INBOX);
    expect(entries).toHaveLength(length);
    return entries;
  });

async function customerWithTwoEntries() {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  await customer.post(`/requests/${request.id}/cancel`);
  return { customer, request, entries: await entriesOf(customer, 2) };
}

test('the inbox pages newest first, and each entry leads to its request', async () => {
  const { customer, request } = await customerWithTwoEntries();
  const [id, path] = [shortId(request.id), `/requests/${request.id}`];

  const first = await customer.get(`${INBOX}?limit=1`);
  const second = await customer.get(`${INBOX}?limit=1&cursor=${first.nextCursor}`);

  expect(first.items).toMatchObject([{ title: `Request ${id} is cancelled`, path, isRead: false }]);
  expect(second).toMatchObject({
    items: [{ title: `We have received your request ${id}`, path }],
    nextCursor: null,
  });
});

test('old entries are shown in the language that their reader uses now', async () => {
  const { customer, request } = await customerWithTwoEntries();
  const titleAt = async (path: string) => (await customer.get(path)).items[0].title;
  const inFrench = `La demande ${shortId(request.id)} est annulée`;

  expect(await titleAt(`${INBOX}?language=fr`)).toBe(inFrench);
  await customer.patch('/me/preferences', { language: 'fr' });
  await eventually(async () => expect(await titleAt(INBOX)).toBe(inFrench));
});

test('marking one entry, then all, lowers the unread count', async () => {
  const { customer, entries } = await customerWithTwoEntries();
  expect(await unreadOf(customer)).toBe(2);

  await customer.post(`${INBOX}/${entries[0].id}/read`);
  await customer.post(`${INBOX}/${entries[0].id}/read`);
  expect(await customer.list(INBOX)).toMatchObject([{ isRead: true }, { isRead: false }]);
  expect(await unreadOf(customer)).toBe(1);

  await customer.post(`${INBOX}/read-all`);
  expect(await unreadOf(customer)).toBe(0);
});

test('a stranger can neither read nor mark another’s inbox', async () => {
  const { customer, entries } = await customerWithTwoEntries();
  const stranger = await newCustomer();

  const answer = await stranger.send(`POST ${INBOX}/${entries[0].id}/read`);
  await stranger.post(`${INBOX}/read-all`);

  expect(answer.status).toBe(404);
  expect(await stranger.list(INBOX)).toEqual([]);
  expect(await unreadOf(stranger)).toBe(0);
  expect(await unreadOf(customer)).toBe(2);
});

test('a new entry is announced live', async () => {
  const customer = await newCustomer();
  const live = await listenLive(customer);

  await unpaidRequest(customer);

  await eventually(() => expect(live.topics).toContain('notifications')).finally(live.close);
});
