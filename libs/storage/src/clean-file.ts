import { invalid, Refusal } from '@sanaga/contracts';
import { FILE_FORMATS, type FieldIssue, type FileFormat } from '@sanaga/domain';
import { fileTypeFromBuffer } from 'file-type';
import type { Sharp } from 'sharp';
import { decodeHeic } from './heic/decode-heic.js';

/** The 50-megapixel cameras of current phones fit. */
const MAX_MEGAPIXELS = 52;
/** HEIC takes about 27 MB a megapixel to decode. An iPhone's usual 24 fit. */
const MAX_HEIC_MEGAPIXELS = 25;
/** A4 at more than 300 dots per inch. */
const DEFAULT_MAX_SIDE_PIXELS = 4_096;
const JPEG_QUALITY = 88;

export interface FileRules {
  formats?: readonly FileFormat[];
  maxSidePixels?: number;
}

/** What each kind of content that we read is stored as. */
const STORED_AS = new Map<string | undefined, FileFormat>([
  ['application/pdf', 'pdf'],
  ['image/png', 'png'],
  ['image/jpeg', 'jpg'],
  ['image/webp', 'jpg'],
  ['image/heic', 'jpg'],
  ['image/heif', 'jpg'],
]);

const refuse = (code: FieldIssue['code'], limit?: number) => invalid({ file: { code, limit } });

/** Some scanners write a few bytes before the header, which PDF readers allow. */
const startsLikePdf = (content: Buffer): boolean =>
  /^[^<]*?%PDF-\d\.\d/.test(content.toString('latin1', 0, 1024));

const endsLikePdf = (content: Buffer): boolean =>
  content.toString('latin1', Math.max(0, content.length - 65_536)).includes('%%EOF');

async function openImage(content: Buffer, mime: string): Promise<Sharp> {
  // Loaded on first use: the gateway shares this library and never decodes.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  if (mime.startsWith('image/hei')) {
    const image = await decodeHeic(content, MAX_HEIC_MEGAPIXELS * 1e6);
    if (!image) throw refuse('image_too_large', MAX_HEIC_MEGAPIXELS);
    return sharp(image.pixels, { raw: { width: image.width, height: image.height, channels: 4 } });
  }
  const image = sharp(content, { failOn: 'truncated', limitInputPixels: false });
  const { width, height } = await image.metadata();
  if (width * height > MAX_MEGAPIXELS * 1e6) throw refuse('image_too_large', MAX_MEGAPIXELS);
  return image;
}

/** Re-encoding turns a photo upright and drops its metadata, the location included. */
async function reencode(content: Buffer, mime: string, format: FileFormat, side: number) {
  try {
    const image = (await openImage(content, mime))
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true });
    if (format === 'png') return await image.png().toBuffer();
    return await image.flatten({ background: 'white' }).jpeg({ quality: JPEG_QUALITY }).toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : refuse('file_damaged');
  }
}

/** Judges a file by its content, never by its name. */
export async function cleanFile(
  content: Buffer,
  { formats = FILE_FORMATS, maxSidePixels = DEFAULT_MAX_SIDE_PIXELS }: FileRules,
): Promise<{ content: Buffer; format: FileFormat }> {
  if (content.length === 0) throw refuse('file_empty');
  const sniffed = await fileTypeFromBuffer(content).catch(() => undefined);
  const mime = sniffed?.mime ?? (startsLikePdf(content) ? 'application/pdf' : undefined);
  const format = STORED_AS.get(mime);
  if (!mime || !format || !formats.includes(format)) throw refuse('file_format');
  if (format !== 'pdf') {
    return { content: await reencode(content, mime, format, maxSidePixels), format };
  }
  if (!endsLikePdf(content)) throw refuse('file_damaged');
  return { content, format };
}
