import { resolve } from 'node:path';
import { SERVICE_NAMES } from '@sanaga/contracts/services';
import { ObjectStore, StorageConfig } from '@sanaga/storage';
import { provision } from '../database/provision.js';
import { EXIT, Failure } from '../failure.js';
import { adoptBackup, enterStores, isDeployment } from '../install.js';
import { readSettings } from '../settings.js';
import { loadDatabase } from './database-dump.js';
import { FileCopies } from './file-copies.js';
import { holdOutgoing } from './hold-outgoing.js';
import { dumpIn, readManifest, SEALING_SECRETS, secretsInEnvironment } from './manifest.js';
import { requireEmptyBucket, requireEmptyDatabase, requireEmptyStream } from './require-empty.js';

const SECRETS_ADVICE = `${SEALING_SECRETS.join(' and ')} to the values that the backed-up system had`;

export async function restore(path: string): Promise<void> {
  const backup = resolve(path);
  const { takenAt, files, secrets = secretsInEnvironment() } = await readManifest(backup);
  const setsOwnSecrets = isDeployment();
  if (!secrets && !setsOwnSecrets) throw new Failure(`Set ${SECRETS_ADVICE}.`, EXIT.usage);

  await enterStores({ mayCreate: true });
  const [store, copies] = [new ObjectStore(readSettings(StorageConfig)), new FileCopies(backup)];
  await requireEmptyDatabase();
  await requireEmptyStream();
  await store.onModuleInit();
  await requireEmptyBucket(store, copies);

  // The database goes last: until it is loaded the install counts as empty, so this can be rerun.
  if (secrets) adoptBackup(secrets);
  await provision(SERVICE_NAMES);
  await copies.upload(store);
  await holdOutgoing(takenAt);
  await loadDatabase(dumpIn(backup));

  console.log(`Restored the database as of ${takenAt}, and ${files.count} files.`);
  console.log('No refund or payout leaves yet. Once Sanaga runs, run `sanaga outgoing review`.');
  if (setsOwnSecrets) console.log(`Before the services start, set ${SECRETS_ADVICE}.`);
}
