import { mainOf, runQuietly } from '@sanaga/local-stack';

/** Runs the `sanaga` command, and fails unless it succeeds. Returns what it printed. */
export async function sanaga(env: NodeJS.ProcessEnv, ...args: string[]): Promise<string> {
  return (await runQuietly(process.execPath, [mainOf('cli'), ...args], { env })).trim();
}
