// Built from the running gateway's OpenAPI document, so a new route is covered without a new test.
import { randomUUID } from 'node:crypto';
import {
  ApiClient,
  newAdmin,
  newAgent,
  newCustomer,
  newSignUp,
  signedInDevice,
  sql,
  stack,
} from '@sanaga/testing';

const RULES = ['public', 'signed-in', 'verified', 'enrolled-agent', 'agent', 'admin'];
const NOT_AGENT = { agent: 'active_agent_required', 'enrolled-agent': 'active_agent_required' };
const NOT_STAFF = { ...NOT_AGENT, admin: 'admin_required' };
const ACCESS_CODES = ['unauthenticated', 'email_not_verified', ...Object.values(NOT_STAFF)];

async function newInactiveAgent() {
  const agent = await newAgent({ creditFrancs: 0 });
  await sql('agents', 'UPDATE agents SET is_active = false WHERE id = $1', [agent.id]);
  // Signing in again makes the gateway look the agent up anew.
  return new ApiClient((await signedInDevice(agent.email)).token);
}

const newUnverified = async () => new ApiClient((await signedInDevice(await newSignUp())).token);

/** Each role, with the refusal that it gets under each rule. Under any other rule it is let in. */
const ROLES: [string, () => Promise<ApiClient>, Record<string, string>][] = [
  [
    'a visitor',
    () => Promise.resolve(new ApiClient()),
    Object.fromEntries(RULES.slice(1).map((rule) => [rule, 'unauthenticated'])),
  ],
  ['an unverified user', newUnverified, { ...NOT_STAFF, verified: 'email_not_verified' }],
  ['a customer', newCustomer, NOT_STAFF],
  ['an inactive agent', newInactiveAgent, { agent: NOT_STAFF.agent, admin: NOT_STAFF.admin }],
  ['an active agent', () => newAgent({ creditFrancs: 0 }), { admin: NOT_STAFF.admin }],
  ['an admin', newAdmin, NOT_AGENT],
];

interface Operation {
  method: string;
  path: string;
  rule: string;
}
let operations: Operation[];

beforeAll(async () => {
  const { paths } = (await (await fetch(`${stack.gatewayUrl}/api/openapi.json`)).json()) as {
    paths: Record<string, Record<string, { 'x-access': string }>>;
  };
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      rule: operation['x-access'],
    })),
  );
});

/** Sends no body and made-up ids: a caller who is let in is then refused for some other reason. */
async function attempt({ method, path, rule }: Operation, { accessToken }: ApiClient) {
  const response = await fetch(stack.gatewayUrl + path.replace(/\{\w+\}/g, () => randomUUID()), {
    method,
    headers: accessToken ? { authorization: `Bearer ${accessToken}` } : {},
    redirect: 'manual',
  });
  if (response.status < 400) {
    await response.body?.cancel();
    return 'let in';
  }
  const { code } = (await response.json()) as { code: string };
  // The public routes that read the cookie answer this to anyone who has none.
  const lacksCookie = rule === 'public' && path.includes('/auth/') && code === 'unauthenticated';
  return response.status >= 500 || (ACCESS_CODES.includes(code) && !lacksCookie) ? code : 'let in';
}

test('every operation declares who may call it', () => {
  expect(operations).toContainEqual({
    method: 'GET',
    path: '/api/v1/me/profile',
    rule: 'signed-in',
  });
  expect(operations.filter(({ rule }) => !RULES.includes(rule))).toEqual([]);
});

test('everything under /admin is for admins, and nothing under /me or /agent is public', () => {
  const isMisfiled = ({ path, rule }: Operation) =>
    path.startsWith('/api/v1/admin/')
      ? rule !== 'admin'
      : /^\/api\/v1\/(me|agent)\//.test(path) && rule === 'public';

  expect(operations.filter(isMisfiled)).toEqual([]);
});

test('of an order, only a quote and a payment link are open to a visitor', () => {
  const open = operations.filter(
    ({ path, rule }) =>
      rule === 'public' && /order|quote|supplement|payment-link|parcel/.test(path),
  );

  expect(open.map(({ method, path }) => `${method} ${path}`).sort()).toEqual([
    'GET /api/v1/payment-links/{token}',
    'GET /api/v1/payment-links/{token}/payments/{id}',
    'POST /api/v1/payment-links/{token}/payments',
    'POST /api/v1/quotes',
  ]);
});

test.each(ROLES)('%s is let into exactly what the rules allow', async (_role, create, refusals) => {
  let caller = await create();
  const surprises = [];
  for (const operation of operations) {
    const [expected, got] = [
      refusals[operation.rule] ?? 'let in',
      await attempt(operation, caller),
    ];
    if (got !== expected) surprises.push({ ...operation, expected, got });
    const mayBeSignedOut = caller.accessToken && got === 'let in' && operation.method !== 'GET';
    if (mayBeSignedOut && (await caller.send('GET /me/profile')).status === 401)
      caller = await create();
  }

  expect(surprises).toEqual([]);
});
