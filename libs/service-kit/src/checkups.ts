import { setTimeout as delay } from 'node:timers/promises';
import { SetupError } from './config/load-config.js';

const TIMEOUT_MS = 20_000;

/** One thing that `sanaga doctor` tries, by calls that move no money and reach no user. */
export interface Checkup {
  name: string;
  /** What to look at if it fails. */
  advice: string;
  /** Says what worked, or gives null where the settings leave it switched off. */
  run: () => Promise<string | null>;
}

const PLAIN_CAUSES: [RegExp, string][] = [
  [/ENOTFOUND|EAI_AGAIN/, 'Its host name is not known'],
  [/ECONNREFUSED|connection refused/i, 'Nothing listens at its address'],
  [/ETIMEDOUT|EHOSTUNREACH|time(d )?out/i, 'It does not answer, so a firewall may be in the way'],
  [/certificate/i, 'Its certificate is not trusted'],
];

function detailsOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const code = 'code' in error ? String(error.code) : error.name;
  return [error.message || code, ...detailsOf(error.cause)];
}

function explain(error: unknown, advice: string): string {
  if (error instanceof SetupError) return `${error.message}.`;
  const details = detailsOf(error).join(': ').replace(/\s+/g, ' ').replace(/\.$/, '');
  const [, cause] = PLAIN_CAUSES.find(([pattern]) => pattern.test(details)) ?? [];
  return `${cause ? `${cause} (${details})` : details}. ${advice}`;
}

async function timeOut(): Promise<never> {
  await delay(TIMEOUT_MS, undefined, { ref: false });
  throw new Error('timed out');
}

async function verdictOn({ name, advice, run }: Checkup): Promise<string> {
  try {
    const result = await Promise.race([run(), timeOut()]);
    return result === null ? `off    ${name}` : `ok     ${name}: ${result}`;
  } catch (error) {
    return `WRONG  ${name}: ${explain(error, advice)}`;
  }
}

/** Gives a line for each. */
export const runCheckups = (checkups: Checkup[]): Promise<string[]> =>
  Promise.all(checkups.map(verdictOn));

export const isFault = (verdict: string): boolean => verdict.startsWith('WRONG');

/** A service's whole `doctor.ts`. It exits by itself, since a call that timed out is still open. */
export async function printCheckups(checkups: Checkup[]): Promise<void> {
  process.stdout.write((await runCheckups(checkups)).join('\n'), () => process.exit(0));
}
