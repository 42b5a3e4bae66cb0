import { FILE_FORMATS, type FileFormat } from '@sanaga/domain';
import { fileTypeFromBuffer } from 'file-type';
import { needsPassword } from './pdf/needs-password.js';
import { reencodeImage, refuse } from './reencode-image.js';

/** A4 at more than 300 dots per inch. */
const DEFAULT_MAX_SIDE_PIXELS = 4_096;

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

/** Some scanners write a few bytes before the header, which PDF readers allow. */
const startsLikePdf = (content: Buffer): boolean =>
  /^[^<]*?%PDF-\d\.\d/.test(content.toString('latin1', 0, 1024));

const endsLikePdf = (content: Buffer): boolean =>
  content.toString('latin1', Math.max(0, content.length - 65_536)).includes('%%EOF');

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
    return { content: await reencodeImage(content, mime, { format, maxSidePixels }), format };
  }
  if (!endsLikePdf(content)) throw refuse('file_damaged');
  if (await needsPassword(content)) throw refuse('file_needs_password');
  return { content, format };
}
