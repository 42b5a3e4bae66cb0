import PDFDocument from 'pdfkit';
import { CHINESE, REGULAR } from './fonts.js';
import { Typesetter } from './typesetter.js';

/** What is drawn, with its font, line by line and from left to right. */
function drawn(text: string, width = 400) {
  const pdf = new PDFDocument({ font: REGULAR });
  const [font, draw] = [jest.spyOn(pdf, 'font'), jest.spyOn(pdf, 'text')];
  const pieces: { piece: string; x: number; y: number; font: unknown }[] = [];
  draw.mockImplementation((piece, x = 0, y = 0) => {
    pieces.push({ piece, x: Number(x), y, font: font.mock.lastCall?.[0] });
    return pdf;
  });
  new Typesetter(pdf, REGULAR).write(text, 0, 0, { width });
  return pieces.filter(({ piece }) => piece !== ' ').sort((a, b) => a.y - b.y || a.x - b.x);
}

const words = (text: string, width?: number) => drawn(text, width).map(({ piece }) => piece);

test('an Arabic name reads from the right, inside a sentence that reads from the left', () => {
  expect(words('I, عائشة محمد بوبا, agree')).toEqual([
    'I',
    ',',
    'بوبا',
    'محمد',
    'عائشة',
    ',',
    'agree',
  ]);
});

test('an Arabic name that takes several lines starts on the first', () => {
  expect(words('عائشة محمد بوبا', 40)).toEqual(['عائشة', 'محمد', 'بوبا']);
});

test('a Chinese name is drawn in a font that has it', () => {
  expect(drawn('Ŋgɔ 王芳')).toMatchObject([
    { piece: 'Ŋgɔ', font: REGULAR },
    { piece: '王', font: CHINESE },
    { piece: '芳', font: CHINESE },
  ]);
});

test('a word that no font has leaves a line to write on, and no boxes', () => {
  expect(words('Awa አበበ').join('')).toMatch(/^Awa_+$/);
});
