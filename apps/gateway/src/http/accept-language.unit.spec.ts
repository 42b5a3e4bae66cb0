import { acceptedLanguage } from './accept-language.js';

test.each([
  ['fr-CM,fr;q=0.9,en;q=0.8', 'fr'],
  ['en-GB,fr', 'en'],
  ['ja, FR ;q=0.5', 'fr'],
  ['en;q=0.2,fr;q=0.7', 'fr'],
  ['fr;q=0', 'en'],
  ['fry', 'en'],
  ['*', 'en'],
  [';;,-,fr;q=x', 'en'],
  [';;,-,fr;q=1.2.3', 'fr'],
  [undefined, 'en'],
])('Accept-Language %s gets %s', (header, language) => {
  expect(acceptedLanguage(header)).toBe(language);
});
