import { median } from "simple-statistics";

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The median of each measurement. They take turns, so that a busy moment hits them alike, after one unused round. */
export async function interleaved(rounds: number, measurements: (() => Promise<number>)[]): Promise<number[]> {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round <= rounds; round++)
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  return samples.map((values) => median(values.slice(1)));
}
