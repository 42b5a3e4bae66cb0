import { actorOf } from './history-actor.js';

/** Each step is a change, its actor, and the status before it. Step n happens at time n. */
function actorsOf(steps, agentId, formerClaims = []) {
  const history = steps.map(([change, actorId, fromStatus], time) => ({
    change,
    actorId,
    fromStatus,
    changedAt: new Date(time),
  }));
  const request = { customerId: 'carine', agentId };
  return history.map((entry) => actorOf(entry, { request, history, formerClaims }));
}

test.each([
  ['submitted', 'carine', 'customer'],
  ['paid', 'odile', 'system'],
  ['shipped', 'abel', 'agent'],
  ['disputed', 'carine', 'customer'],
  ['disputed', 'abel', 'agent'],
  ['dispute_resolved', 'odile', 'admin'],
  ['status_set', 'odile', 'admin'],
  ['receipt_confirmed', 'carine', 'customer'],
  ['released', null, 'system'],
  ['expired', null, 'system'],
])('%s by %s is the act of the %s', (change, actorId, role) => {
  expect(actorsOf([[change, actorId]], 'abel')).toEqual([role]);
});

test('a claim is the agent’s act, even after an admin has replaced them', () => {
  const claim = ['assigned', 'abel', 'pending'];
  const steps = [claim, ['assigned', 'odile', 'agent_assigned']];
  const claims = [{ agentId: 'abel', endedAt: new Date(1) }];

  expect(actorsOf([claim], 'abel')).toEqual(['agent']);
  expect(actorsOf(steps, 'bella', claims)).toEqual(['agent', 'admin']);
});

test('an admin who was once its agent assigns it as an admin', () => {
  const steps = [
    ['assigned', 'odile', 'pending'],
    ['handed_back', 'odile', 'agent_assigned'],
    ['assigned', 'odile', 'pending'],
    ['handed_back', 'abel', 'agent_assigned'],
  ];
  const claims = [{ agentId: 'odile', endedAt: new Date(1) }];

  expect(actorsOf(steps, null, claims)).toEqual(['agent', 'agent', 'admin', 'agent']);
});
