export const BYTES_PER_MB = 1024 * 1024;

/** No upload is larger. A supporting document may set a lower limit. */
export const MAX_UPLOAD_MB = 10;

/** What files are stored as. Other photo formats are converted to JPEG on arrival. */
export const FILE_TYPES = { pdf: 'application/pdf', jpg: 'image/jpeg', png: 'image/png' } as const;
export type FileFormat = keyof typeof FILE_TYPES;
export const FILE_FORMATS = Object.keys(FILE_TYPES) as FileFormat[];
export const IMAGE_FORMATS = ['jpg', 'png'] as const satisfies FileFormat[];
