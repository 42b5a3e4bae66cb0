const SCAN_BYTES = 200_000;

const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>> endobj
`;
const END = '\ntrailer <</Root 1 0 R>>\n%%EOF\n';

const bytesOf = (text: string): number[] => text.split('').map((each) => each.charCodeAt(0));

let scan: ArrayBuffer | undefined;

/** A blank page, padded to the size of a scanned one. */
export function scannedPage(): ArrayBuffer {
  if (scan) return scan;
  const bytes = new Uint8Array(SCAN_BYTES).fill(' '.charCodeAt(0));
  bytes.set(bytesOf(PDF));
  bytes.set(bytesOf(END), SCAN_BYTES - END.length);
  return (scan = bytes.buffer);
}
