/** Reports a failure only once all the work that is under way has ended. */
export async function allEnded(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
