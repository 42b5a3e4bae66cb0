import { execFile } from 'node:child_process';
import { codeOf, EXIT, Failure } from './failure.js';

/** Returns the program's output, and shows it only if it fails. Secrets go in `environment`, never in `args`. */
export function runProgram(
  task: string,
  command: string,
  args: string[],
  environment: Record<string, string>,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, ...environment };
    const child = execFile(command, args, { env }, (error, stdout, stderr) => {
      process.off('exit', stopChild);
      if (!error) resolve(stdout);
      else if (codeOf(error) !== 'ENOENT')
        reject(new Failure(`${task} failed:\n${stdout}${stderr}`));
      else reject(new Failure(`${task} needs ${command} on PATH.`, EXIT.usage));
    });
    const stopChild = (): void => void child.kill();
    process.on('exit', stopChild);
  });
}
