/** The CPU time of the process, in milliseconds. It includes the compiler's and collector's. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median CPU seconds of five runs of a job, which leaves out warming up. */
export function medianSeconds(job: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const start = cpuMs();
    job();
    return (cpuMs() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[2]!;
}
