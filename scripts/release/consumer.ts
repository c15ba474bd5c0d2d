// Projects outside the checkout, which install the packages as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import type { Engine } from '../workspace.js';

export const scratch = mkdtempSync(join(tmpdir(), 'games-release-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// The settings that pnpm hands its scripts would point a stranger's install at this workspace.
const strangerEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')),
);

interface RunOptions {
  readonly input?: string;
  readonly env?: Record<string, string>;
}

/** Runs a command to its end and gives its output. A failure throws, with what it printed. */
export function run(cwd: string, command: string[], { input, env }: RunOptions = {}): string {
  const [program, ...args] = command;
  const options = { cwd, input: input ?? '', env: { ...strangerEnv, ...env } };
  return execFileSync(program!, args, { ...options, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** A new, empty project. */
export function project(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

/** For each engine, a call on its root export, `engine`, and the answer that the rules give. */
export const SAMPLES: Record<Engine, { call: string; answer: number }> = {
  bowling: { call: 'engine.score([10, 7, 3, 9, 0])', answer: 48 },
  fish: {
    call: `engine.perft(engine.parseState({
      players: [{ color: 'red', score: 0, places: [[0, 0]] }, { color: 'white', score: 0, places: [[3, 0]] }],
      board: [[1], [1], [1], [1]],
    }), 1)`,
    answer: 2,
  },
  battleship: { call: 'engine.randomFleet(engine.presets.classic, { seed: 1 }).length', answer: 5 },
};

/** Checks that plain `import` and `require` both reach an installed engine. */
export function useEngine(folder: string, engine: Engine): void {
  const { call, answer } = SAMPLES[engine];
  const loaders = {
    'use.mjs': `import * as engine from '@games/${engine}';`,
    'use.cjs': `const engine = require('@games/${engine}');`,
  };
  for (const [file, load] of Object.entries(loaders)) {
    writeFileSync(join(folder, file), `${load}\nconsole.log(String(${call}));`);
    assert.equal(run(folder, ['node', file]), String(answer));
  }
}

/** Checks both installed commands, and one that needs a worker thread. */
export function useCommands(folder: string): void {
  const bin = (name: string): string => join(folder, 'node_modules/.bin', name);
  const card = run(folder, [bin('games'), 'bowling', 'score', '--json', 'X 7/ 9-']);
  assert.match(card, /"total":48\b/);
  const input = '{"position": [0, 0], "board": [[1], [1], [1]]}';
  assert.equal(run(folder, [bin('xboard')], { input }), '2');
  const simulate = ['battleship', 'simulate', '--games', '4', '--level', 'random', '--json'];
  assert.match(run(folder, [bin('games'), ...simulate]), /"games":4\b/);
}

/** Checks that the installed server serves the site, and hosts a game in which its bot replies. */
export async function useServer(folder: string): Promise<void> {
  const args = ['--port', '0', '--data', join(folder, 'data')];
  const server = spawn(join(folder, 'node_modules/.bin/games-server'), args, {
    env: { ...strangerEnv, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const started = Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    const [site] = (await started) as [string];
    assert.match(await (await fetch(site)).text(), /<meta name="games-server"/);
    async function call(path: string, body?: object, token = ''): Promise<Record<string, string>> {
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
      const post = body && { method: 'POST', headers, body: JSON.stringify(body) };
      const response = await fetch(`${site}/api/games${path}`, post);
      assert(response.ok, `${path} answered ${response.status}.`);
      return (await response.json()) as Record<string, string>;
    }
    const { id, token } = await call('', { game: 'fish', seats: [{}, { bot: 'easy' }] });
    const action = { type: 'place', player: 'red', at: [0, 0] };
    await call(`/${id!}/actions`, { key: 'first', action }, token);
    while (String((await call(`/${id!}`)).toAct) === '1') await setTimeout(100);
    assert.deepEqual((await call(`/${id!}`)).toAct, [0]);
  } finally {
    server.kill();
    await exited;
  }
}
