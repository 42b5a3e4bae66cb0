import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export const IS_ROOT = process.getuid?.() === 0;

/** Every executable of that name, on PATH first and then in the other folders. */
export function findAll(name: string, otherFolders: string[] = []): string[] {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  return folders.map((folder) => resolve(folder, name)).filter(isExecutable);
}

export const findProgram = (name: string, otherFolders: string[] = []): string | undefined =>
  findAll(name, otherFolders)[0];

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
