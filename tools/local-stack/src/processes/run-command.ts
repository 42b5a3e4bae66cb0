import type { SpawnOptions } from 'node:child_process';
import { basename } from 'node:path';
import { onShutdown } from '../shutdown.js';
import { StackError } from '../stack-error.js';
import { endProcess } from './end-process.js';
import { launch, type Launched } from './launch.js';
import { lastLines } from './log-file.js';

interface Outcome {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export function launchCommand(command: string, args: string[], options: SpawnOptions): Launched {
  const launched = launch(command, args, options);
  onShutdown(() => endProcess(launched.identity, 'SIGINT'));
  return launched;
}

export function runInTerminal(
  command: string,
  args: string[],
  environment: NodeJS.ProcessEnv = {},
): Promise<number> {
  const env = { ...process.env, ...environment };
  return launchCommand(command, args, { stdio: 'inherit', env }).exitCode;
}

export async function capture(
  command: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<Outcome> {
  const { child, exitCode } = launchCommand(command, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => (output[name] += text));
  }
  return { exitCode: await exitCode, ...output };
}

/** Returns the command's output, and shows its end only if the command fails. */
export async function runQuietly(
  command: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<string> {
  const { exitCode, stdout, stderr } = await capture(command, args, options);
  if (exitCode === 0) return stdout;
  const commandLine = [basename(command), ...args].join(' ');
  throw new StackError(`\`${commandLine}\` failed:\n${lastLines(stdout + stderr)}`);
}

export function succeeds(command: string, args: string[], options: SpawnOptions): Promise<boolean> {
  return runQuietly(command, args, options).then(
    () => true,
    () => false,
  );
}
