import { succeeds } from '../processes/run-command.js';
import { nativePrograms } from '../programs/native-programs.js';
import type { ProgramSource } from '../programs/programs.js';

const DOCKER_TIMEOUT_MS = 10_000;

/** Containers where a Docker engine answers; a client alone does not count. */
export async function chooseProgramSource(): Promise<ProgramSource> {
  if (process.env.SANAGA_TEST_PROGRAMS === 'native') return nativePrograms;
  if (!(await succeeds('docker', ['info'], { timeout: DOCKER_TIMEOUT_MS }))) return nativePrograms;
  console.log('Docker answers, so the programs run in containers.');
  const { containerPrograms } = await import('../programs/container-programs.js');
  return containerPrograms;
}
