import { runWorker } from '../run-worker.js';

/** Many encrypted PDFs only forbid changes, and open without a password. */
export async function needsPassword(content: Buffer): Promise<boolean> {
  // An encrypted PDF says so in its trailer, which is never compressed.
  if (!content.includes('/Encrypt')) return false;
  return runWorker(new URL('./pdf.worker.js', import.meta.url), content);
}
