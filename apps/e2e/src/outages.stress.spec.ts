import {
  apply,
  eventually,
  mailTo,
  newApplicant,
  newCustomer,
  saleAt,
  sharedAdmin,
  stack,
  unpaidRequest,
} from '@sanaga/testing';

test('approval completes while other services are down, and they catch up', async () => {
  const [admin, user] = await Promise.all([sharedAdmin(), newApplicant()]);
  const { id } = await apply(user);
  const others = ['requests', 'notifications', 'admin-analytics'];

  await Promise.all(others.map(stack.stop));
  try {
    await admin.post(`/admin/agent-applications/${id}/approve`);
    expect((await user.get('/me/agent')).profile.isActive).toBe(true);
  } finally {
    await Promise.all(others.map(stack.start));
  }

  await eventually(async () => {
    expect((await user.get('/agent/workload')).maxActiveRequests).toBe(5);
    expect((await admin.get(`/admin/users?search=${user.email}`)).items[0].role).toBe('agent');
    const subjects = (await mailTo(user.email)).map(({ Subject }) => Subject);
    expect(subjects.filter((subject) => subject.includes('approved'))).toHaveLength(1);
  });
});

test('an event published while notifications is down is applied once when it returns', async () => {
  const customer = await newCustomer();
  await stack.kill('notifications');
  const request = await unpaidRequest(customer).finally(() => stack.start('notifications'));

  // The later event marks the point by which the first has been delivered.
  await customer.post(`/requests/${request.id}/cancel`);

  await eventually(async () =>
    expect((await customer.list('/me/notifications')).map(({ title }) => title)).toEqual([
      expect.stringContaining('is cancelled'),
      expect.stringContaining('We have received'),
    ]),
  );
});

test('a release decided while credits is down is paid exactly once when it returns', async () => {
  const { customer, agent, request } = await saleAt('delivered');
  await stack.kill('credits');
  try {
    await customer.post(`/requests/${request.id}/confirm-receipt`);
  } finally {
    await stack.start('credits');
  }

  await eventually(async () =>
    expect((await agent.get('/agent/credits')).earningsCents).toBe(3_125_000),
  );
  expect(await (await sharedAdmin()).get('/admin/books/check')).toEqual({
    balanced: true,
    problems: [],
  });
});
