import { readFileSync } from 'node:fs';
import threads from 'node:worker_threads';
import { log } from '@sanaga/service-kit';
import { cleanFile } from './clean-file.js';

const photo = readFileSync('libs/testing/samples/iphone.heic');
const { Worker } = threads;
const timeout = AbortSignal.timeout.bind(AbortSignal);

afterEach(() => jest.restoreAllMocks());

test.each([
  ['crashes', 'throw new RangeError("Out of memory")', false],
  ['dies', 'process.exit(1)', false],
  ['runs out of time', 'setInterval(() => {}, 1000)', true],
])('a decoder that %s is logged, and the photo is not blamed', async (_fault, code, isLate) => {
  jest.spyOn(threads, 'Worker').mockImplementation(() => new Worker(code, { eval: true }));
  if (isLate) jest.spyOn(AbortSignal, 'timeout').mockImplementation(() => timeout(0));
  const logged = jest.spyOn(log, 'error').mockReturnValue();

  await expect(cleanFile(photo, {})).rejects.toMatchObject({ code: 'service_unavailable' });

  expect(logged).toHaveBeenCalledWith({ err: expect.anything() }, expect.any(String));
});
