export interface Round {
  elapsedMs: number;
  /** One for each operation. */
  durationsMs: number[];
}

export const perSecond = ({ durationsMs, elapsedMs }: Round): number =>
  (durationsMs.length / elapsedMs) * 1000;

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startedAtMs = performance.now();
  await work();
  return performance.now() - startedAtMs;
}

/** Each user repeats the operation with no pause. The round ends when the last one is answered. */
export async function drive<User>(
  users: User[],
  seconds: number,
  operation: (user: User) => Promise<unknown>,
): Promise<Round> {
  const durationsMs: number[] = [];
  const endsAtMs = performance.now() + seconds * 1000;
  async function repeat(user: User): Promise<void> {
    while (performance.now() < endsAtMs) durationsMs.push(await timeMs(() => operation(user)));
  }
  return { elapsedMs: await timeMs(() => Promise.all(users.map(repeat))), durationsMs };
}
