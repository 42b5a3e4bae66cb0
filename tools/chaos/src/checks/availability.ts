import assert from 'node:assert/strict';
import { sql, stack } from '@sanaga/testing';
import { failedOf, slowestMsOf, type CallLog, type LoggedCall } from '../call-log.js';
import type { Cluster } from '../cluster.js';
import type { Features } from '../features.js';

const MAX_REFUSAL_MS = 5_000;

/** Only the balancer can answer for a killed gateway, and it may have begun to pass an answer on. */
const diedWithItsGateway = ({ fault, status }: LoggedCall): boolean =>
  fault === 'kill-gateway' && (status === 502 || status === 0);

const assertNone = (calls: LoggedCall[]): void =>
  assert.equal(calls.length, 0, `${calls.length} calls, as ${JSON.stringify(calls.slice(0, 5))}`);

export function checkQuickRefusals(log: CallLog, outages: string[]): string {
  const unfelt = outages.filter((fault) => !log.during(fault).some(({ status }) => status === 503));
  assert(unfelt.length === 0, `No call got a 503 during ${unfelt.join(', ')}`);
  // A 409 tells a retry to try again, and any other would have stopped its sale.
  const failed = failedOf(log.calls).filter(({ status }) => status !== 409);
  assertNone(failed.filter((call) => call.status !== 503 && !diedWithItsGateway(call)));
  assertNone(failed.filter(({ durationMs }) => durationMs > MAX_REFUSAL_MS));
  const cut = failed.filter(diedWithItsGateway).length;
  return `${failed.length - cut} answers of 503, and ${cut} calls cut with a killed gateway; the slowest took ${slowestMsOf(failed)} ms`;
}

export function checkOtherFeatures({ problems, seen }: Features): string {
  assert.deepEqual(problems, []);
  assert(seen.working > 0, 'Nothing was tried');
  return `${seen.working} tries worked, while ${seen.refused} that needed it were refused`;
}

export function checkNoCallFailed(log: CallLog, fault: string): string {
  const calls = log.during(fault);
  assert(calls.length > 0, 'No call was made');
  assertNone(failedOf(calls));
  return `${calls.length} calls`;
}

export async function checkNoManualRepair(cluster: Cluster): Promise<string> {
  assert.deepEqual(cluster.crashes, []);
  await cluster.allReady();
  for (const service of stack.services.filter((name) => name !== 'gateway')) {
    assert.deepEqual(await sql(service, 'SELECT error FROM parked_events'), []);
  }
  return `${cluster.names.length} processes are ready, none died unasked, and no event is parked`;
}
