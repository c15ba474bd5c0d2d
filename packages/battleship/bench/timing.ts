const ROUNDS = 5;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The CPU milliseconds of one call. */
export function cpuMs(job: () => unknown): number {
  const start = cpuSeconds();
  job();
  return 1000 * (cpuSeconds() - start);
}

/**
 * The CPU seconds that one call of each job takes. The jobs take turns for about `seconds` each,
 * so that a busy machine slows them alike, and the median round counts, which leaves out warm-up.
 */
export function cpuSecondsEach(
  jobs: readonly ((call: number) => unknown)[],
  seconds = 1,
): number[] {
  const rounds = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = cpuSeconds();
      let calls = 0;
      while (cpuSeconds() - start < seconds / ROUNDS) {
        for (const end = Math.ceil(calls * 1.2) + 1; calls < end; calls++) job(calls);
      }
      rounds[index]!.push((cpuSeconds() - start) / calls);
    }
  }
  return rounds.map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1]!);
}
