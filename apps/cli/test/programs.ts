import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';
import { gamesBuilt, jsonLines, MAIN, scratchFolder } from './cli.js';

export const hasPython = spawnSync('python3', ['--version']).status === 0;
export const example = (name) => fileURLToPath(new URL(`../examples/${name}`, import.meta.url));

/** The built command as an external player. */
export const ownBot = (words) => `run:"${process.execPath}" "${MAIN}" ${words}`;

/** For runs in which no program is meant to be late, however busy the machine is. */
export const PATIENT = ['--grace', '60000'];

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** Runs a match or a tournament, and gives the lines of its games and its last line. */
export function arena(...args) {
  const { status, stdout, stderr } = gamesBuilt([...args.flat(), '--json']);
  expect(status, stderr).toBe(0);
  const lines = jsonLines(stdout);
  return { stderr, played: lines.slice(0, -1), ...lines.at(-1) };
}

/** A player that first starts a long-lived child, and notes both process ids. */
export function watched(command, child = 'sleep 600') {
  const file = join(scratchFolder(), 'pids');
  const pids = () =>
    existsSync(file) ? (readFileSync(file, 'utf8').match(/\d+(?=\s)/g) ?? []) : [];
  // A zombie is gone too: it only waits for an init process that may never collect it.
  const alive = () =>
    pids().filter((pid) =>
      /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout),
    );
  return {
    player: `run:${child} >/dev/null 2>&1 & echo $$ $! >>"${file}"; ${command}`,
    pids,
    alive,
  };
}
