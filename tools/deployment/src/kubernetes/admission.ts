import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StackError, type DataFolder } from '@sanaga/local-stack/toolkit';
import type { Kubectl } from './api-server.js';
import type { Manifest } from './manifests.js';
import { folderOf } from './overlays.js';

const STRICT_TRIAL = ['--dry-run=server', '--warnings-as-errors', '--validate=strict'];

export async function checkAdmission(
  kubectl: Kubectl,
  folder: DataFolder,
  overlay: string,
  manifests: Manifest[],
): Promise<void> {
  async function apply(...args: string[]): Promise<void> {
    const { exitCode, stderr } = await kubectl('apply', ...args);
    if (exitCode !== 0 || stderr) throw new StackError(`${overlay} is not accepted:\n${stderr}`);
  }

  // The profile is a label of the namespace, which therefore has to exist.
  const namespace = manifests.find(({ kind }) => kind === 'Namespace');
  const file = join(folder.path, 'namespace.json');
  writeFileSync(file, JSON.stringify(namespace));
  await apply(`--filename=${file}`);
  await apply(`--kustomize=${folderOf(overlay)}`, ...STRICT_TRIAL);

  const unrestricted = await kubectl(
    ...['create', 'deployment', 'unrestricted', '--image=sanaga', ...STRICT_TRIAL],
    `--namespace=${String(namespace?.metadata.name)}`,
  );
  if (unrestricted.exitCode === 0 || !unrestricted.stderr.includes('PodSecurity "restricted')) {
    throw new StackError(`The namespace of ${overlay} lets an unrestricted pod through.`);
  }
}
