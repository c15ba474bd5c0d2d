import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
export const XBOARD = fileURLToPath(new URL('../dist/xboard.js', import.meta.url));

const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Writes a file that lasts for this run, and gives its path. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

// Makes a process report its own CPU time and peak memory on a fourth descriptor.
const REPORTER = scratchFile(
  'reporter.cjs',
  `if (require('node:worker_threads').isMainThread)
    process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));`,
);
const NO_INPUT = scratchFile('empty', '');

export interface Measurement {
  readonly status: number | null;
  readonly stderr: string;
  readonly wallMs: number;
  readonly cpuMs: number;
  readonly megabytes: number;
}

/** Runs Node once, with a file as stdin. Its stdout is thrown away. */
export function measure(args: readonly string[], input = NO_INPUT): Measurement {
  const stdin = openSync(input, 'r');
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORTER, ...args], {
    stdio: [stdin, 'ignore', 'pipe', 'pipe'],
    env: { ...process.env, GAMES_DATA_DIR: folder },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const wallMs = performance.now() - start;
  closeSync(stdin);
  const [, , stderr, report] = output;
  if (!report) throw new Error(`${args.join(' ')} crashed: ${stderr ?? ''}`);
  const usage = JSON.parse(report) as NodeJS.ResourceUsage;
  const cpuMs = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { status, stderr: stderr ?? '', wallMs, cpuMs, megabytes: usage.maxRSS / 1024 };
}

/** Measures a run that must succeed. */
export function measureSuccess(args: readonly string[], input?: string): Measurement {
  const result = measure(args, input);
  if (result.status !== 0) throw new Error(`${args.join(' ')} failed: ${result.stderr}`);
  return result;
}
