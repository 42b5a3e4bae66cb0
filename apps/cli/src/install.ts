import { databaseSettingOf, SERVICE_NAMES } from '@sanaga/contracts/services';
import { codeOf, EXIT, Failure } from './failure.js';

// A data folder describes itself in the settings that a deployment gives, so that commands need
// not know which of the two they act on.

const loadLocalStack = () => import('@sanaga/local-stack');
type LocalStack = Awaited<ReturnType<typeof loadLocalStack>>;

const DEPLOYMENT_SETTINGS = [
  'NATS_URL',
  'DATABASE_ADMIN_URL',
  ...SERVICE_NAMES.map(databaseSettingOf),
];

let entered: LocalStack | undefined;

export const isDeployment = (): boolean =>
  !process.env.SANAGA_DATA_DIR && DEPLOYMENT_SETTINGS.some((name) => process.env[name]);

async function localStack(): Promise<LocalStack> {
  return (entered ??= await loadLocalStack().catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_MODULE_NOT_FOUND') throw error;
    const message = 'This copy has no local stack. Name a deployment, as `sanaga --help` shows.';
    throw new Failure(message, EXIT.usage);
  }));
}

/** Never returns: the stack ends the process when it stops. */
export async function startLocalInstall(): Promise<never> {
  const stack = await localStack();
  stack.shutDownWhenInterrupted();
  await stack.start().catch(stack.fail);
  return new Promise(() => undefined);
}

/** For a command that calls the services. */
export async function enterServices(): Promise<void> {
  if (isDeployment()) return;
  const stack = await localStack();
  const environment = stack.runningEnvironment();
  if (!environment) {
    const message = `Sanaga is not running on ${stack.dataFolderPath()}. Run \`sanaga start\` first.`;
    throw new Failure(message, EXIT.unreachable);
  }
  Object.assign(process.env, environment);
}

/** For a command that works on the stored data. A stopped data folder is opened for it. */
export async function enterStores({ mayCreate = false } = {}): Promise<void> {
  if (isDeployment()) return;
  const stack = await localStack();
  if (!mayCreate && !stack.hasDataFolder()) {
    const message = `${stack.dataFolderPath()} is not a data folder. Set SANAGA_DATA_DIR to one.`;
    throw new Failure(message, EXIT.usage);
  }
  Object.assign(process.env, stack.runningEnvironment() ?? (await stack.startStores()));
}

/** A deployment's secrets are its operator's to set. */
export function adoptBackup(secrets: Record<string, string>): void {
  entered?.adoptBackup(secrets);
}

/** Stops whatever was started for the command, and exits. */
export async function leaveInstall(exitCode: number): Promise<void> {
  if (entered) await entered.shutDown(exitCode);
  else process.exit(exitCode);
}
