import { FILE_TYPES } from '@sanaga/domain';

/** From A4 at 300 dots per inch down to 135, where small print can still be read. */
const ATTEMPTS = [
  { sidePixels: 3_508, quality: 0.85 },
  { sidePixels: 2_480, quality: 0.8 },
  { sidePixels: 1_600, quality: 0.75 },
];

function encode(photo: ImageBitmap, attempt: (typeof ATTEMPTS)[number]): Promise<Blob | null> {
  const scale = Math.min(1, attempt.sidePixels / Math.max(photo.width, photo.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(photo.width * scale);
  canvas.height = Math.ceil(photo.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return Promise.resolve(null);
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, FILE_TYPES.jpg, attempt.quality));
}

/** An upright JPEG within `maxBytes`; nothing if the browser cannot read the file as a photo. */
export async function shrinkPhoto(file: File, maxBytes: number): Promise<File | undefined> {
  const photo = await createImageBitmap(file).catch(() => undefined);
  if (!photo) return undefined;
  try {
    for (const attempt of ATTEMPTS) {
      const shrunk = await encode(photo, attempt);
      // The server gives the name the extension that its content calls for.
      if (shrunk && shrunk.size <= maxBytes)
        return new File([shrunk], file.name, { type: shrunk.type });
    }
    return undefined;
  } finally {
    photo.close();
  }
}
