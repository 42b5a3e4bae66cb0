import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
  existsSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { endProcess } from '../processes/end-process.js';
import { Lock } from '../processes/lock.js';
import { onShutdown } from '../shutdown.js';
import { StackError } from '../stack-error.js';
import type { Environment } from './service-environment.js';

const RUNNING = 'running.json';
const RESTORED = 'restored';

/** Where one copy of the stack keeps its data, secrets and logs. One run holds it at a time. */
export class DataFolder {
  private constructor(
    readonly path: string,
    readonly isTemporary: boolean,
  ) {}

  static async open(path: string): Promise<DataFolder> {
    const lock = new Lock(join(path, 'lock'));
    if (!lock.tryToTake()) {
      throw new StackError(
        `Sanaga is already running on ${path} (process ${lock.holderPid}). Stop it, or give ` +
          'this copy its own SANAGA_DATA_DIR, PORT and MAIL_UI_PORT.',
      );
    }
    onShutdown(() => lock.release());
    rmSync(join(path, RUNNING), { force: true });
    const folder = new DataFolder(path, false);
    await folder.endLeftovers();
    folder.rotateLogs();
    return folder;
  }

  static temporary(): DataFolder {
    const path = mkdtempSync(join(tmpdir(), 'sanaga-'));
    onShutdown(() => rmSync(path, { recursive: true, force: true }));
    return new DataFolder(path, true);
  }

  /** What `announceRunning` wrote, for as long as its run lives. */
  static environmentOfRunning(path: string): Environment | undefined {
    const file = join(path, RUNNING);
    if (!new Lock(join(path, 'lock')).isHeld || !existsSync(file)) return undefined;
    return JSON.parse(readFileSync(file, 'utf8')) as Environment;
  }

  static markRestored(path: string): void {
    writeFileSync(join(path, RESTORED), '');
  }

  /** Its data came from a backup, and may be real: demo data must not be mixed in. */
  get isRestored(): boolean {
    return existsSync(join(this.path, RESTORED));
  }

  /** Tells the `sanaga` command where this run listens. */
  announceRunning(environment: Environment): void {
    writeFileSync(join(this.path, RUNNING), JSON.stringify(environment), { mode: 0o600 });
  }

  subfolder(name: string): string {
    const path = join(this.path, name);
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  }

  logFile(name: string): string {
    return join(this.subfolder('logs'), `${name}.log`);
  }

  /** Lets the next run end the process, should this run be killed before it can. */
  recordProcess(name: string, identity: string, stopSignal: NodeJS.Signals): void {
    writeFileSync(join(this.subfolder('processes'), name), `${identity}\n${stopSignal}`);
  }

  private async endLeftovers(): Promise<void> {
    const records = this.subfolder('processes');
    await Promise.all(
      readdirSync(records).map(async (name) => {
        const [identity = '', stopSignal] = readFileSync(join(records, name), 'utf8').split('\n');
        await endProcess(identity, stopSignal as NodeJS.Signals);
      }),
    );
    rmSync(records, { recursive: true });
  }

  private rotateLogs(): void {
    const [current, previous] = [join(this.path, 'logs'), join(this.path, 'logs.previous')];
    if (!existsSync(current)) return;
    rmSync(previous, { recursive: true, force: true });
    renameSync(current, previous);
  }
}
