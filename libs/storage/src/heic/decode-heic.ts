import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const TIMEOUT_MS = 30_000;

export interface HeicJob {
  content: Uint8Array;
  maxPixels: number;
}

export interface DecodedImage {
  width: number;
  height: number;
  /** RGBA */
  pixels: Uint8ClampedArray;
}

/**
 * Returns null for an image past `maxPixels`. The decoder is synchronous WebAssembly whose memory
 * never shrinks, so each image gets a thread of its own.
 */
export async function decodeHeic(content: Buffer, maxPixels: number): Promise<DecodedImage | null> {
  const workerData: HeicJob = { content, maxPixels };
  const worker = new Worker(new URL('./heic.worker.js', import.meta.url), {
    workerData,
    // The decoder prints its complaints, which would break the JSON log.
    stdout: true,
    stderr: true,
  });
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const [image] = (await once(worker, 'message', { signal })) as [DecodedImage | null];
    return image;
  } finally {
    await worker.terminate();
  }
}
