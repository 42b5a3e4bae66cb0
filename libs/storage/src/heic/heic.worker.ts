import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';
import type { DecodedImage, HeicJob } from './decode-heic.js';

const { content, maxPixels } = workerData as HeicJob;
// The published types lack the dimensions, which are known before decoding.
type Undecoded = Awaited<ReturnType<typeof decode.all>>[number] & { width: number; height: number };
const [image] = (await decode.all({ buffer: content })) as Undecoded[];
if (!image) throw new Error('The file holds no image');

if (image.width * image.height > maxPixels) {
  parentPort?.postMessage(null);
} else {
  const { width, height, data } = await image.decode();
  const decoded: DecodedImage = { width, height, pixels: data };
  parentPort?.postMessage(decoded, [data.buffer as ArrayBuffer]);
}
