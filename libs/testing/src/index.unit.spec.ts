import { uniqueEmail } from './index.js';

// A constant that reads a package at the top of a fixture's file would cost every test file a second.
test('importing the fixtures loads neither Nest nor TypeORM', () => {
  expect(uniqueEmail()).toContain('@');

  const loaded = Object.keys(require.cache);
  expect(loaded).toContainEqual(expect.stringContaining('own-back-office.ts'));
  expect(loaded.find((path) => /node_modules\/(@nestjs|typeorm)\//.test(path))).toBeUndefined();
});
