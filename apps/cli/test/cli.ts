import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { run } from '../src/program.js';
import { Terminal } from '../src/shell/terminal.js';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'games-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command in a process of its own. */
export function gamesBuilt(args, { input = '', env = {}, bin = MAIN } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    input,
    env: { ...process.env, GAMES_DATA_DIR: scratchFolder(), ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/**
 * Runs the source in this process, which is quick and counts for coverage, but starts no workers.
 * `input` is text, bytes or a list of chunks. With `tty`, all three streams pose as a terminal.
 */
export async function games(args, { input = '', env = {}, tty = false } = {}) {
  const text = { stdout: '', stderr: '' };
  const sink = (name) =>
    Object.assign(
      new Writable({
        write(chunk, _encoding, done) {
          text[name] += chunk;
          done();
        },
      }),
      { isTTY: tty, columns: tty ? 80 : undefined },
    );
  const chunks = [input].flat().map((chunk) => Buffer.from(chunk));
  const terminal = new Terminal({
    stdin: Object.assign(Readable.from(chunks), { isTTY: tty, setRawMode: () => undefined }),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
    env: { GAMES_DATA_DIR: scratchFolder(), ...env },
  });
  return { status: await run(args, terminal), ...text };
}

/** The values of `--json` output. */
export function jsonLines(stdout) {
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
