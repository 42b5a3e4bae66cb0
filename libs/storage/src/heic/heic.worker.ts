import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import type { HeicJob, HeicResult } from './decode-heic.js';

// The published types lack the dimensions, which are known before decoding.
type Undecoded = Awaited<ReturnType<typeof decode.all>>[number] & { width: number; height: number };

/** How the decoder rejects a file. Any other error, such as a lack of memory, is ours. */
const REJECTION = /not a HEIC image|HEIF image not found|HEIF processing error/;

async function read({ content, maxPixels }: HeicJob): Promise<HeicResult> {
  try {
    const [image] = (await decode.all({ buffer: content })) as Undecoded[];
    if (!image) return 'damaged';
    if (image.width * image.height > maxPixels) return 'too_large';
    const { width, height, data } = await image.decode();
    return { width, height, pixels: data };
  } catch (error) {
    if (error instanceof Error && REJECTION.test(error.message)) return 'damaged';
    throw error;
  }
}

const result = await read(workerData as HeicJob);
const transferred = typeof result === 'string' ? [] : [result.pixels.buffer as ArrayBuffer];
parentPort?.postMessage(result, transferred);
