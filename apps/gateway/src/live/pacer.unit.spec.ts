import { Pacer } from './pacer.js';

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

function passesOf(requestsAtMs: number[]) {
  const passedAtMs: number[] = [];
  const pacer = new Pacer(() => {
    passedAtMs.push(Date.now());
    return 1_000;
  });
  for (const atMs of requestsAtMs) setTimeout(() => pacer.request(), atMs);
  jest.runAllTimers();
  return passedAtMs;
}

test('a change after a quiet time is passed at once, and once', () => {
  expect(passesOf([0, 5_000])).toEqual([0, 5_000]);
});

test('a burst is passed once for each pause, and its last change is never lost', () => {
  expect(passesOf([0, 10, 20, 900, 1_100, 1_200])).toEqual([0, 1_000, 2_000]);
});
