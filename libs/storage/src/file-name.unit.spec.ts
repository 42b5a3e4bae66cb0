import { safeFileName } from './file-name.js';

test.each([
  ['acte de décès n°2.PDF', 'pdf', 'acte de décès n°2.PDF'],
  ['photo.jpeg', 'jpg', 'photo.jpeg'],
  ['IMG_0001.HEIC', 'jpg', 'IMG_0001.jpg'],
  ['scan 12.03.2026', 'pdf', 'scan 12.03.2026.pdf'],
  ['C:\\Users\\awa\\id.png', 'png', 'id.png'],
  ['../../id\r\n\u202e.exe', 'pdf', 'id.pdf'],
  ['', 'pdf', 'file.pdf'],
] as const)('%j holding a %s is kept as %j', (given, format, kept) => {
  expect(safeFileName(given, format)).toBe(kept);
});
