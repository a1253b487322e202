// Turns samples into figures, and prints them.

export function heading(title: string): void {
  console.log(`\n## ${title}\n\n| Work | Figure |\n| --- | --- |`);
}

export function report(work: string, figure: string): void {
  console.log(`| ${work} | ${figure} |`);
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
}

export function reportTimes(work: string, samples: readonly number[]): void {
  const at = (share: number) => percentile(samples, share).toFixed(1);
  report(work, `${at(0.5)} ms; 95th percentile ${at(0.95)} ms`);
}

/** Takes `count` samples, after a few that warm the caches and are thrown away. */
export async function sample<Sample>(count: number, take: (round: number) => Promise<Sample>) {
  const warmUp = Math.ceil(count / 5);
  const samples: Sample[] = [];
  for (let round = 0; round < warmUp + count; round++) samples.push(await take(round));
  return samples.slice(warmUp);
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Has every worker repeat its work for a while, and gives how often it was done a second. */
export async function rate(workers: (() => Promise<unknown>)[], seconds: number): Promise<number> {
  const began = performance.now();
  let done = 0;
  async function repeat(work: () => Promise<unknown>) {
    while (performance.now() - began < seconds * 1000) {
      await work();
      done += 1;
    }
  }
  await Promise.all(workers.map(repeat));
  return done / ((performance.now() - began) / 1000);
}
