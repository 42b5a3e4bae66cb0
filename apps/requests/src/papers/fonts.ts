import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

// PDF's built-in fonts lack the letters of Cameroonian names, such as Ŋ, ɔ and ɛ.
const dejaVu = (name: string): string =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

export const REGULAR = dejaVu('DejaVuSansCondensed');
export const BOLD = dejaVu('DejaVuSansCondensed-Bold');
export const CHINESE = fileURLToPath(new URL('../../fonts/NotoSansSC.ttf', import.meta.url));
