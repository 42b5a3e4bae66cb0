import { Dice } from '@sanaga/history';
import { step } from '@sanaga/local-stack';
import { stack } from '@sanaga/testing';
import { CallLog, failedOf, slowestMsOf } from './call-log.js';
import {
  checkNoCallFailed,
  checkNoManualRepair,
  checkOtherFeatures,
  checkQuickRefusals,
} from './checks/availability.js';
import { checkCopies } from './checks/copies.js';
import { checkEachActionOnce, checkMail } from './checks/sales.js';
import { Cluster } from './cluster.js';
import { EventExpiry } from './event-expiry.js';
import { FAULTS, OUTAGES, PARTIAL_OUTAGES, type Scene } from './faults.js';
import { Features } from './features.js';
import { Market } from './market.js';
import { RestoreDrill } from './restore-drill.js';
import { sanaga } from './sanaga.js';

/** Returns what it measured, or throws. */
type Check = () => Promise<string> | string;

export async function runChaos(seed: string, chosen: string[]): Promise<boolean> {
  const log = new CallLog();
  const cluster = await step('Starting two of everything', () => Cluster.start());
  const features = await Features.prepare(log);
  const market = await Market.open(seed, log);
  const dice = new Dice(`${seed} faults`);
  const expiry = new EventExpiry();
  const scene = { cluster, market, features, dice, expiry, drill: new RestoreDrill() };

  console.log(`\nSeed ${seed}`);
  await market.nextSale();
  for (const name of dice.shuffled(chosen)) await inflict(name, scene, log);
  log.fault = 'none';
  await market.close();

  console.log();
  const verdicts = [];
  for (const [claim, check] of checksAfter(chosen, scene, log)) {
    verdicts.push(await verify(claim, check));
  }
  return verdicts.every(Boolean);
}

async function inflict(name: string, scene: Scene, log: CallLog): Promise<void> {
  const secondsSince = (ms: number): string => ((performance.now() - ms) / 1000).toFixed(1);
  const beganAtMs = performance.now();
  log.fault = name;
  await FAULTS[name]?.(scene);
  const [lasted, endedAtMs] = [secondsSince(beganAtMs), performance.now()];
  await scene.cluster.allReady();
  await scene.market.nextSale();

  const [calls, failed] = [log.during(name), failedOf(log.during(name))];
  const slowest = failed.length > 0 ? `, the slowest in ${slowestMsOf(failed)} ms` : '';
  console.log(
    `${name.padEnd(21)}${lasted.padStart(5)} s; next sale ${secondsSince(endedAtMs)} s later; ` +
      `${failed.length} of ${calls.length} calls failed${slowest}`,
  );
}

function checksAfter(chosen: string[], scene: Scene, log: CallLog): [string, Check][] {
  const { cluster, market, features, drill } = scene;
  const after = (
    faults: string | string[],
    claim: string,
    check: (fault: string) => ReturnType<Check>,
  ) => {
    const fault = [faults].flat().find((name) => chosen.includes(name));
    return fault ? [[claim, () => check(fault)] satisfies [string, Check]] : [];
  };
  const failsNoCall = (fault: string) => checkNoCallFailed(log, fault);
  const outages = OUTAGES.filter((name) => chosen.includes(name));
  const faultsWithFailures = chosen.filter((name) => failedOf(log.during(name)).length > 0);
  return [
    ['Every acknowledged action is there exactly once', () => checkEachActionOnce(market)],
    ['The books check passes', () => sanaga(stack.operatorEnvironment, 'check-books')],
    ['The read models match', () => checkCopies(stack.superuserUrl, market.admin)],
    ['No mail is lost', () => checkMail(market)],
    ['Nothing needed a manual restart', () => checkNoManualRepair(cluster)],
    ...after(
      [...outages, ...faultsWithFailures],
      'During an outage, callers get a 503 within 5 s',
      () => checkQuickRefusals(log, outages),
    ),
    ...after(PARTIAL_OUTAGES, 'What does not need the dead part keeps working', () =>
      checkOtherFeatures(features),
    ),
    ...after('event-expiry', 'Services catch up on expired events', () => scene.expiry.check()),
    ...after('smtp', 'An SMTP outage fails no request', failsNoCall),
    ...after('rolling-restart', 'The rolling restart fails no request', failsNoCall),
    ...after('backup', 'A backup under load restores into an empty install', async () => {
      await Promise.all(cluster.names.map((name) => stack.kill(name)));
      return drill.restoreAndCheck(market.admin);
    }),
  ];
}

async function verify(claim: string, check: Check): Promise<boolean> {
  try {
    console.log(`PASS  ${claim}\n      ${await check()}`);
    return true;
  } catch (error) {
    console.log(`FAIL  ${claim}\n      ${String(error)}`);
    return false;
  }
}
