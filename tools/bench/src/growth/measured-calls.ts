// Every list, search, overview and analytics call, with the inputs that are hardest on it.
//
// Left out:
// - The books check and the CSV exports, which read the whole history on purpose.
// - Settings, the catalogue and legal texts, whose size does not follow the number of requests.
// - Whatever needs the id of a generated row: one request, its messages, payments and refunds, one
//   statement's findings. Each reads by that key. The `agentId` filters get an id that nobody has.

type Role = 'customer' | 'agent' | 'admin';

const A_YEAR_AGO = new Date(Date.now() - 365 * 86_400_000);
const [LAST_YEAR, THIS_YEAR] = [A_YEAR_AGO, new Date()].map((day) =>
  day.toISOString().slice(0, 10),
);
const NOBODY = '00000000-0000-4000-8000-000000000000';
/** Half way through two years of history. */
const DEEP = `cursor=${Buffer.from(`${A_YEAR_AGO.getTime()} ${NOBODY}`).toString('base64url')}`;

const each = (parameter: string, values: string): string[] =>
  values.split(' ').map((value) => `${parameter}=${value}`);

/** Finding nothing is the worst case of a search, since no page fills up to end it early. */
const SEARCHES = each(
  'search',
  [
    'e ng', // One or two letters, in nearly every row
    '~ zq', // and in none.
    'sanaga.test', // Everyone
    'fotso', // One person in 46
    'carine+fotso', // One in 1,900
    '.1234%40', // One customer
    '.41%40', // One agent
    'xylophone',
    'fotso+xylophone',
    'fotso+kamdem', // Two common words that never name the same person
    '5f3a9c1e-77b2-4d08-a1c6-e94b20d7f853', // A whole id
  ].join(' '),
);

const list = (path: string, ...queries: string[]): string[] => [
  path,
  ...queries.map((query) => `${path}?${query}`),
];

const searchable = (path: string, ...queries: string[]): string[] =>
  list(path, 'limit=100', DEEP, ...SEARCHES, `search=fotso&${DEEP}`, ...queries);

const REVIEW_STATUSES = each('status', 'pending approved rejected');

const PATHS: Record<Role, string[]> = {
  customer: [
    ...list('/requests', DEEP, ...each('status', 'pending delivered')),
    ...each('/requests?search', 'e douala xylophone'),
    ...list('/orders', DEEP, 'onlyOpen=true', ...each('status', 'pending delivered')),
    ...each('/orders?search', 'e douala xylophone 7K3M-92QD'),
    '/me/earlier-details',
    '/me/request-counts',
    '/request-drafts',
    '/me/notifications',
    '/me/notifications/unread-count',
    '/me/devices',
    '/me/deletion-obstacles',
    '/covered-towns',
  ],
  agent: [
    ...list('/agent/available-requests', 'inCoverage=true', DEEP),
    ...list('/agent/assignments', ...each('open', 'true false'), DEEP),
    ...list('/agent/available-jobs', 'inCoverage=true', DEEP),
    ...list('/agent/jobs', ...each('open', 'true false'), DEEP),
    '/agent/workload',
    '/agent/credits',
    '/agent/credit-transactions',
    '/agent/deposits',
    '/agent/earnings',
    '/agent/earnings/summary',
    '/agent/payouts',
  ],
  admin: [
    '/admin/overview',
    '/admin/concerns',
    ...each('/admin/analytics?period', '7d 30d 90d 1y'),
    ...searchable(
      '/admin/requests',
      ...each('status', 'pending agent_assigned processing certified shipped delivered rejected'),
      ...each('status', 'cancelled active needs_decision unscreened unclaimed overdue'),
      ...each('status', 'unobtainable stranded stalled feeProposed'),
      ...each('search', 'douala kribi birth delivered 7K3M-92QD 5f3a9c1e kribi+fotso douala+kribi'),
      `status=delivered&${DEEP}`,
      'status=rejected&search=fotso',
      'status=pending&search=delivered',
      `agentId=${NOBODY}`,
    ),
    ...searchable(
      '/admin/users',
      ...each('group', 'unverified admins suspended agents active_agents low_balance paused'),
      'group=assignable',
      ...each('search', 'admin agent user'),
      'group=agents&search=fotso',
    ),
    ...searchable(
      '/admin/payments',
      ...REVIEW_STATUSES,
      ...each('search', '237 4821'),
      'status=rejected&search=fotso',
    ),
    ...searchable('/admin/deposits', ...REVIEW_STATUSES),
    ...searchable('/admin/refunds', ...each('status', 'pending sending completed charged_back')),
    ...searchable('/admin/payouts', ...each('status', 'pending sending paid rejected')),
    ...searchable(
      '/admin/disputes',
      ...each('status', 'active pending investigating resolved'),
      ...each('search', 'douala 5f3a9c1e'),
    ),
    ...searchable(
      '/admin/credit-transactions',
      ...each('kind', 'deposit claim_fee claim_fee_return adjustment'),
    ),
    ...searchable(
      '/admin/audit-log',
      ...each('action', 'payment.approved dispute.resolved user.suspended'),
      ...each('search', 'amountcents 5f3a9c1e'),
    ),
    ...list('/admin/agent-applications', ...REVIEW_STATUSES, DEEP),
    '/admin/agent-applications/counts',
    ...list(
      '/admin/books/entries',
      'limit=100',
      'cursor=5000',
      `to=${LAST_YEAR}`,
      ...each(
        'account',
        'escrow cash fees refunds_owed payouts_owed chargeback_losses adjustments',
      ),
      ...each('kind', 'payment release refund chargeback'),
      'account=fees&kind=payment',
      `account=refunds_owed&to=${LAST_YEAR}`,
      `agentId=${NOBODY}`,
      'search=5f3a9c1e',
    ),
    ...list('/admin/books/trial-balance', `from=${LAST_YEAR}&to=${THIS_YEAR}`),
    ...each('/admin/books/creditors?group', 'customers agents'),
    '/admin/books/last-check',
    ...list('/admin/chargebacks', 'status=open'),
    '/admin/statements',
    '/admin/parked-events',
  ],
};

export const MEASURED_CALLS: readonly { name: string; role: Role; path: string }[] = (
  ['customer', 'agent', 'admin'] as const
).flatMap((role) =>
  PATHS[role].map((path) => ({ name: path.replace(DEEP, 'cursor=deep'), role, path })),
);
