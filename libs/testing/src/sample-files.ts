import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

/** Tests run from the workspace's root. The samples are made up. */
export const samplePath = (name: string): string => resolve('libs/testing/samples', name);

export const sample = (name: string): Buffer => readFileSync(samplePath(name));

/** A multipart body with one `file`: a sample under its own name, or any content under any name. */
export function fileForm(name: string, content: Buffer = sample(basename(name))): FormData {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

export const minutesLeftOf = (signedLink: string): number =>
  Math.round((Number(new URL(signedLink).searchParams.get('expires')) - Date.now() / 1000) / 60);
