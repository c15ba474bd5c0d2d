const ROUNDS = 5;

function cpuSeconds(job: () => unknown): number {
  const start = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** CPU seconds for one run of each job: the best of several rounds, taken in turn. */
export function timeInTurn(jobs: readonly (() => unknown)[], leastSeconds = 0.04): number[] {
  const repeated = (job: () => unknown, times: number) => () => {
    for (let i = 0; i < times; i++) job();
  };
  const repeats = jobs.map((job) => {
    let times = 1;
    while (cpuSeconds(repeated(job, times)) < leastSeconds) times *= 2;
    return times;
  });
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    jobs.forEach((job, i) => {
      best[i] = Math.min(best[i]!, cpuSeconds(repeated(job, repeats[i]!)) / repeats[i]!);
    });
  }
  return best;
}

/** CPU seconds for the best of several runs of a job that has to be awaited. */
export async function bestOf(job: () => Promise<unknown>): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    await job();
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1e6);
  }
  return best;
}
