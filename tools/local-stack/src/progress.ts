export async function step<Result>(title: string, work: () => Promise<Result>): Promise<Result> {
  console.log(`${title}…`);
  const startedAtMs = performance.now();
  const result = await work();
  console.log(`  done in ${((performance.now() - startedAtMs) / 1000).toFixed(1)} s`);
  return result;
}
