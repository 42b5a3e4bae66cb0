import { judgeMemory } from './judge-memory.js';

const problemsOf = (mbAt: (sample: number) => number, mustStayFlat = true, length = 100) => {
  const samples = Array.from({ length }, (_, index) => mbAt(index));
  return judgeMemory(new Map([['gateway', samples]]), { mustStayFlat }).problems;
};

test('warming up and the sawtooth of collections count as flat', () => {
  expect(problemsOf((at) => Math.min(at, 25) * 3 + 100 + (at % 5) * 10)).toEqual([]);
});

test('a steady leak fails a soak, and no other profile', () => {
  expect(problemsOf((at) => 100 + at)).toEqual(['gateway grew from 137 to 187 MB.']);
  expect(problemsOf((at) => 100 + at, false)).toEqual([]);
});

test('one sample at the limit fails the run', () => {
  expect(problemsOf((at) => (at === 3 ? 249.9 : 100))).toEqual([]);
  expect(problemsOf((at) => (at === 3 ? 250 : 100))).toEqual([
    'gateway took 250 MB; the limit is 250.',
  ]);
});

test('a service that was never measured does not pass', () => {
  expect(problemsOf(() => 100, true, 0)).toEqual(['gateway never told its memory.']);
});
