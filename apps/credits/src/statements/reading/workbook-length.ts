import { BYTES_PER_MB, MAX_STATEMENT_ROWS } from '@sanaga/domain';
import { strFromU8, unzipSync } from 'fflate';

const MAX_UNPACKED_BYTES = 64 * BYTES_PER_MB;

const SHEET_FILE = /^xl\/worksheets\/[^/]+\.xml$/;
/** A row that gives no number follows the one before. */
const ROW_START = /<(?:\w+:)?row\b(?:[^<>]*?\sr="(\d+)")?/g;
const VALUE_END = /[^>]<\/(?:\w+:)?[vt]>/;

function unpackedSizeOf(archive: Uint8Array): number {
  let bytes = 0;
  unzipSync(archive, {
    filter({ originalSize }) {
      bytes += originalSize;
      return false;
    },
  });
  return bytes;
}

/** Rows that are formatted and empty do not count. */
function hasValuePastLimit(sheet: string): boolean {
  let row = 0;
  for (const { 1: number, index } of sheet.matchAll(ROW_START)) {
    row = number ? Number(number) : row + 1;
    if (row > MAX_STATEMENT_ROWS) return VALUE_END.test(sheet.slice(index));
  }
  return false;
}

/** Looks at the sheets as text, which costs a fraction of reading their cells. */
export function isWorkbookTooLong(archive: Uint8Array): boolean {
  if (unpackedSizeOf(archive) > MAX_UNPACKED_BYTES) return true;
  const sheets = unzipSync(archive, { filter: ({ name }) => SHEET_FILE.test(name) });
  return Object.values(sheets).some((sheet) => hasValuePastLimit(strFromU8(sheet)));
}
