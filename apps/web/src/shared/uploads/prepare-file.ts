import { BYTES_PER_MB, FILE_TYPES, type FieldIssue, type FileFormat } from '@sanaga/domain';
import { shrinkPhoto } from './shrink-photo';

export interface FileRules {
  formats: readonly FileFormat[];
  maxSizeMb: number;
}

/** The server turns HEIC and WebP into JPEG. */
const EXTENSIONS: Record<FileFormat, string> = {
  pdf: '.pdf',
  jpg: '.jpg,.jpeg,.heic,.heif,.webp',
  png: '.png',
};

/** For the file chooser. */
export const acceptedTypes = (formats: readonly FileFormat[]): string =>
  formats.flatMap((format) => [FILE_TYPES[format], EXTENSIONS[format]]).join();

/** Spares the user a slow upload that would be refused. The server judges the content. */
export async function prepareFile(
  file: File,
  { formats, maxSizeMb }: FileRules,
): Promise<File | FieldIssue> {
  if (file.size === 0) return { code: 'file_empty' };
  const isUnwanted = Object.entries(FILE_TYPES).some(
    ([format, type]) => type === file.type && !formats.includes(format as FileFormat),
  );
  if (isUnwanted) return { code: 'file_format' };

  const maxBytes = maxSizeMb * BYTES_PER_MB;
  if (file.size <= maxBytes) return file;
  const shrunk = formats.includes('jpg') ? await shrinkPhoto(file, maxBytes) : undefined;
  return shrunk ?? { code: 'file_too_large', limit: maxSizeMb };
}
