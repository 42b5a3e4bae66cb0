import { DISPUTE_OUTCOMES, PAYMENT_METHODS, writePastMoney, type Call } from '@sanaga/contracts';
import { DISPUTE_STATUSES, PAYMENT_STATUSES, REQUEST_STATUSES } from '@sanaga/domain';
import { unlessProduction } from '@sanaga/history';
import { Bus } from '@sanaga/messaging';
import {
  advance,
  ApiClient,
  backOfficeCaughtUp,
  eventually,
  figuresMovedBy,
  francsMovedBy,
  mailTo,
  newAgent,
  newCustomer,
  sharedAdmin,
  sql,
  stack,
  type TestUser,
} from '@sanaga/testing';
import { DEMO_CUSTOMER_CONTACT, DEMO_PASSWORD } from '../demo-data.js';
import { seedDemo } from '../seed-demo.js';
import type { Plan } from './plan.js';
import { chaptersOf } from './stories.js';
import { fillReadModels, writeHistory } from './write-history.js';

const SIZE = { seed: 'test', users: 40, requests: 120, days: 90 };
const ALWAYS_IN_BULK = 0;
const DOMAIN = '@test.sanaga.test';

/** Each figure of the overview, as the service that owns the facts would count it. */
const SOURCES = {
  totalUsers: ['identity', 'count(*) FROM accounts'],
  unverifiedUsers: ['identity', 'count(*) FROM accounts WHERE email_verified_at IS NULL'],
  activeAgents: ['agents', 'count(*) FROM agents WHERE is_active'],
  pendingApplications: ['agents', `count(*) FROM applications WHERE status = 'pending'`],
  pendingRequests: ['requests', `count(*) FROM document_requests WHERE status = 'pending'`],
  deliveredRequests: ['requests', `count(*) FROM document_requests WHERE status = 'delivered'`],
  activeDisputes: ['requests', 'count(*) FROM disputes WHERE outcome IS NULL'],
  completionRevenueCents: [
    'requests',
    `sum(greatest(0, price_cents + express_cents - refunded_cents)) FROM document_requests
     WHERE status = 'delivered'`,
  ],
  assignmentRevenueCents: ['requests', `sum(fee_cents) FROM claims WHERE state <> 'voided'`],
  agentCreditsCents: ['credits', `sum(balance_cents) FROM accounts WHERE kind = 'credit'`],
  commissionEarnedCents: ['credits', 'sum(commission_cents) FROM commission_records'],
  pendingPayments: [
    'credits',
    `count(*) FROM remittances WHERE (purpose, method, status) = ('payment', 'transfer', 'pending')`,
  ],
  pendingDeposits: [
    'credits',
    `count(*) FROM remittances WHERE (purpose, method, status) = ('deposit', 'transfer', 'pending')`,
  ],
  pendingRefunds: ['credits', `count(*) FROM refunds WHERE status = 'pending'`],
  pendingPayouts: ['credits', `count(*) FROM payouts WHERE status = 'pending'`],
};

async function countSources(): Promise<Record<string, number>> {
  const counts = {};
  for (const [figure, [service, query]] of Object.entries(SOURCES)) {
    counts[figure] = Number((await sql(service, `SELECT (SELECT ${query}) AS amount`))[0].amount);
  }
  return counts;
}

/** Every table, index, constraint and trigger of every service. */
async function describeSchemas(): Promise<string[]> {
  const rows = await sql(
    'credits',
    `SELECT concat_ws(' ', oid::regclass, reloptions, pg_get_indexdef(oid)) AS line FROM pg_class
     WHERE relname NOT LIKE 'pg_toast%'
     UNION ALL SELECT concat_ws(' ', conname, pg_get_constraintdef(oid)) FROM pg_constraint
     UNION ALL SELECT concat_ws(' ', pg_get_triggerdef(oid), tgenabled) FROM pg_trigger
     WHERE NOT tgisinternal ORDER BY 1`,
  );
  return rows.map(({ line }) => line);
}

const schemas: Record<string, string[]> = {};
let bus: Bus;
let admin: TestUser, customer: TestUser, agent: TestUser;
let cast: Parameters<typeof writeHistory>[2];
let requestIds: string[];
let figuresMoved: Record<string, number>, sourcesMoved: Record<string, number>;

async function ofHistory(service: string, query: string) {
  return (await sql(service, query, [requestIds])).map((row) => Object.values(row)[0] as string);
}

async function signInAs(userId: string): Promise<ApiClient> {
  const [{ email }] = await sql('identity', 'SELECT email FROM accounts WHERE id = $1', [userId]);
  const body = { email, password: DEMO_PASSWORD };
  return new ApiClient((await new ApiClient().post('/auth/sign-in', body)).accessToken);
}

/** Loses the money of every chapter but one, as a run that is killed half-way would. */
function failingHalfWay(): Bus {
  let chapters = 0;
  const call = (each: Call, input: unknown) =>
    each === writePastMoney && ++chapters > 1
      ? Promise.reject(new Error('Cut short'))
      : bus.call(each, input);
  return { call } as Bus;
}

beforeAll(async () => {
  jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  bus = await Bus.connect('test', stack.natsUrl);
  let colleague: TestUser;
  [admin, customer, agent, colleague] = await Promise.all([
    sharedAdmin(),
    newCustomer(),
    newAgent({ capacity: 20 }),
    newAgent({ creditFrancs: 0 }),
  ]);
  const contact = { ...DEMO_CUSTOMER_CONTACT, id: customer.id };
  cast = { adminId: admin.id, guests: { customer: contact, agentIds: [agent.id, colleague.id] } };
  const plan: Plan = { ...SIZE, ...cast, untilMs: Date.now() };
  requestIds = [...chaptersOf(plan)].flatMap(({ stories }) => stories.map(({ id }) => id));

  // Other tests plant rows in the read models, which the history's own rebuild would take away.
  await fillReadModels(bus, admin.id);
  await backOfficeCaughtUp();
  const before = await countSources();
  figuresMoved = await figuresMovedBy(async () => {
    schemas.before = await describeSchemas();
    await expect(writeHistory(failingHalfWay(), SIZE, cast, ALWAYS_IN_BULK)).rejects.toThrow(
      'Cut short',
    );
    schemas.halfWay = await describeSchemas();
    await writeHistory(bus, SIZE, cast, ALWAYS_IN_BULK);
  });
  const after = Object.entries(await countSources());
  sourcesMoved = Object.fromEntries(after.map(([name, count]) => [name, count - before[name]]));
  jest.restoreAllMocks();
}, 120_000);

afterAll(async () => {
  await bus.close();
  // They would be offered the requests of other tests.
  const madeUp = await sql('identity', `SELECT id FROM accounts WHERE email LIKE '%.a_${DOMAIN}'`);
  for (const { id } of madeUp) await admin.post(`/admin/agents/${id}/deactivate`);
});

test('a history that was cut short and run again balances, and every figure equals its source', async () => {
  expect(await admin.get('/admin/books/check')).toEqual({ balanced: true, problems: [] });
  expect(sourcesMoved.totalUsers).toBe(SIZE.users);
  // A figure that stayed is absent from `figuresMoved`, so no queue is empty either.
  expect(figuresMoved).toMatchObject(sourcesMoved);
  const count = 'SELECT count(*) FROM document_requests WHERE id = ANY($1)';
  expect(await ofHistory('requests', count)).toEqual([String(SIZE.requests)]);
});

test('the indexes and foreign keys that it went without are all back, and no trigger was left off', async () => {
  expect(await describeSchemas()).toEqual(schemas.before);
  const missing = schemas.before.filter((line) => !schemas.halfWay.includes(line)).join('\n');
  expect(missing).toContain('USING gin');
  expect(missing).toContain('FOREIGN KEY');
  expect(missing).not.toMatch(/TRIGGER|UNIQUE|PRIMARY KEY|CHECK/);
});

test('it has every status, outcome and way to pay', async () => {
  const distinct = async (service: string, column: string, table: string, key = 'request_id') =>
    new Set(
      await ofHistory(
        service,
        `SELECT ${column} FROM ${table} WHERE ${key} = ANY($1) AND ${column} IS NOT NULL`,
      ),
    );
  const ofRequests = (column: string) => distinct('requests', column, 'document_requests', 'id');
  expect(await ofRequests('status')).toEqual(new Set(REQUEST_STATUSES));
  expect(await ofRequests('payment_status')).toEqual(new Set(PAYMENT_STATUSES));
  expect(await distinct('requests', 'status', 'disputes')).toEqual(new Set(DISPUTE_STATUSES));
  expect(await distinct('requests', 'outcome', 'disputes')).toEqual(new Set(DISPUTE_OUTCOMES));
  expect(await distinct('credits', 'method', 'remittances')).toEqual(new Set(PAYMENT_METHODS));
  expect([...(await distinct('requests', 'change', 'request_history'))]).toEqual(
    expect.arrayContaining(['expired', 'released', 'overdue', 'handed_back', 'screened', 'rated']),
  );
});

test('it sends no mail, sets off no timer, and is not written twice', async () => {
  expect(await mailTo(DOMAIN)).toEqual([]);
  expect(
    await sql('notifications', 'SELECT FROM notifications WHERE user_id = $1', [customer.id]),
  ).toEqual([]);
  const due = `SELECT id FROM document_requests
    WHERE id = ANY($1) AND next_timer_at < now() + interval '1 hour'`;
  expect(await ofHistory('requests', due)).toEqual([]);

  const log = jest.spyOn(console, 'log').mockReturnValue();
  const call = jest.spyOn(bus, 'call');
  await writeHistory(bus, SIZE, cast);
  expect(log).toHaveBeenCalledWith(expect.stringContaining('is there already'));
  expect(call).toHaveBeenCalledTimes(1);
  jest.restoreAllMocks();
});

test('production mode refuses it, in the command and in the services', async () => {
  jest.replaceProperty(process, 'env', { ...process.env, SANAGA_MODE: 'production' });
  await expect(seedDemo(bus, { bulk: SIZE })).rejects.toThrow('refused in production');
  expect(unlessProduction(Object)).toEqual([]);
  jest.restoreAllMocks();
});

test('a generated request can be paid for, claimed, delivered and released', async () => {
  const [id] = await ofHistory(
    'requests',
    `SELECT id FROM document_requests
     WHERE id = ANY($1) AND payment_status = 'unpaid' AND has_payment_under_review`,
  );
  const byRequest = 'SELECT id, sender_id FROM remittances WHERE request_id = $1 AND status = $2';
  const [payment] = await sql('credits', byRequest, [id, 'pending']);
  const owner = await signInAs(payment.sender_id);
  await admin.post(`/admin/payments/${payment.id}/approve`);
  const paid = await eventually(async () => {
    const request = await owner.get(`/requests/${id}`);
    expect(request.paymentStatus).toBe('held');
    return request;
  });

  const { url } = await owner.get(`/request-files/${paid.files[0].id}/url`);
  const file = await (await fetch(url)).blob();
  expect([file.type, file.size]).toEqual(['image/png', paid.files[0].fileSize]);

  const shipped = await advance(agent, paid, 'shipped');
  await owner.post(`/requests/${id}/confirm-receipt`);
  await eventually(async () => {
    expect((await francsMovedBy(paid)).earnings).toBe(Number(shipped.payoutCents) / 100);
    expect(await mailTo(DOMAIN)).not.toEqual([]);
  });
});

test('the guests can go on: a shipped request is confirmed, and a claimed one is cancelled', async () => {
  const requests = await customer.list('/requests');
  const [shipped, claimed] = ['shipped', 'agent_assigned'].map((status) =>
    requests.find((each) => each.status === status && !each.isDisputed),
  );
  await customer.post(`/requests/${shipped.id}/confirm-receipt`);
  await customer.post(`/requests/${claimed.id}/cancel`);
  await eventually(async () => {
    expect(await francsMovedBy(shipped)).not.toHaveProperty('escrow');
    const total = claimed.totalCents / 100;
    // Neither escrow nor fee is left.
    expect(await francsMovedBy(claimed)).toEqual({ cash: -total, refunds_owed: total });
  });
  expect(await admin.get('/admin/books/check')).toEqual({ balanced: true, problems: [] });
});
