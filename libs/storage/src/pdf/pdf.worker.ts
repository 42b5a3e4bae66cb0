import { parentPort, workerData } from 'node:worker_threads';
import { getDocumentProxy } from 'unpdf';

// A PDF that this reader fails on for another reason may well open in the user's.
const needsPassword = await getDocumentProxy(workerData as Uint8Array).then(
  () => false,
  (error: unknown) => error instanceof Error && error.name === 'PasswordException',
);
parentPort?.postMessage(needsPassword);
