// A server in a process of its own, whose CPU time and memory can be read.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Host {
  readonly url: string;
  usage(): Promise<NodeJS.ResourceUsage>;
  stop(): Promise<void>;
}

const METER = `process.on('message', () => process.send(process.resourceUsage())); process.channel.unref()`;

/** Runs a script that prints its address as its first line. */
export async function startHost(script: string, args: string[], loaders: string[]): Promise<Host> {
  const meter = ['--import', `data:text/javascript,${encodeURIComponent(METER)}`];
  const child = fork(fileURLToPath(new URL(script, import.meta.url)), args, {
    execArgv: [...loaders, ...meter],
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [url] = (await once(createInterface(child.stdout!), 'line')) as [string];
  return {
    url,
    async usage() {
      child.send('usage');
      return ((await once(child, 'message')) as [NodeJS.ResourceUsage])[0];
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** The built server, on a fresh SQLite file, or on the database of DATABASE_URL. */
export async function startOurs(): Promise<Host> {
  const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
  const args = ['--port', '0', '--data', folder, '--scale-limits', '1000'];
  const host = await startHost('../dist/main.js', args, []);
  return { ...host, stop: () => host.stop().then(() => rmSync(folder, { recursive: true })) };
}

/** The seconds that a job takes by the clock, and of the host's CPU time. */
export async function cost(host: Host, job: () => Promise<unknown>) {
  const cpu = ({ userCPUTime, systemCPUTime }: NodeJS.ResourceUsage) => userCPUTime + systemCPUTime;
  const before = cpu(await host.usage());
  const start = performance.now();
  await job();
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpuSeconds: (cpu(await host.usage()) - before) / 1e6 };
}
