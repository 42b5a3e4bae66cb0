import { waitUntil } from '../wait-until.js';
import { familyOf, identityOf, isAlive, pidIn } from './process-table.js';

const GRACE_MS = 15_000;

export function signalFamily(pid: number, signal: NodeJS.Signals): void {
  for (const member of familyOf(pid)) send(member, signal);
}

/** Sends the signal, and kills the process and its descendants if they outlast a grace period. */
export async function endProcess(identity: string, signal: NodeJS.Signals): Promise<void> {
  if (!isAlive(identity)) return;
  const pid = pidIn(identity);
  const family = familyOf(pid).flatMap((member) => identityOf(member) ?? []);
  const signalSurvivors = (sent: NodeJS.Signals): void => {
    for (const member of family.filter(isAlive)) send(pidIn(member), sent);
  };
  const allEnded = (): boolean => !family.some(isAlive);

  if (signal !== 'SIGKILL') {
    // Everything that the stack starts leads a process group of its own.
    send(-pid, signal);
    signalSurvivors('SIGCONT');
    if (await waitUntil(allEnded, GRACE_MS)) return;
  }
  signalSurvivors('SIGKILL');
  await waitUntil(allEnded, GRACE_MS);
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
