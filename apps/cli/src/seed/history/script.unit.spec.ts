import { everyone } from './people.js';
import { fewestUsers, startOf, type Plan } from './plan.js';
import { chaptersOf } from './stories.js';

const untilMs = Date.parse('2026-03-01T12:00:00Z');
const planOf = (size: Partial<Plan>): Plan => ({
  ...{ seed: 'a', users: 300, requests: 700, days: 120, untilMs },
  ...size,
});
const storiesOf = (plan: Plan) => [...chaptersOf(plan)].flatMap(({ stories }) => stories);

test('a seed always tells the same stories, and another seed shares no id with it', () => {
  const stories = storiesOf(planOf({}));
  expect(storiesOf(planOf({}))).toEqual(stories);
  const ids = [...stories, ...storiesOf(planOf({ seed: 'b' }))].map(({ id }) => id);
  expect(new Set(ids).size).toBe(1_400);
});

test.each([
  { requests: 100, days: 90, users: fewestUsers({ requests: 100, days: 90 }) },
  { requests: 121, days: 90, users: 1_000 },
  { requests: 1_999, days: 3_650, users: 201 },
])('$requests requests of $users users in $days days are in order', (size) => {
  const plan = planOf(size);
  const people = new Map([...everyone(plan)].map((person) => [person.id, person]));
  const stories = storiesOf(plan);
  expect(new Set([...people.values()].map(({ email }) => email)).size).toBe(size.users);
  expect(stories).toHaveLength(size.requests);

  for (const { customer, agentId, submittedAtMs, steps } of stories) {
    expect(people.get(customer.id)?.standing).toBe('verified');
    for (const id of [customer.id, agentId]) {
      expect(people.get(id)?.joinedAtMs).toBeLessThanOrEqual(submittedAtMs);
    }
    const times = [startOf(plan), submittedAtMs, ...steps.map(([, atMs]) => atMs), untilMs];
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  }
});
