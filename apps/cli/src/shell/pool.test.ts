import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAIN, scratchFolder } from '../../test/cli.js';
import { eventually } from '../../test/programs.js';

const QUICK = ['fish', 'match', 'easy', 'easy', '--workers', '2', '--json'];
const ENDLESS = [...QUICK, '--games', '1000000'];

/** Starts a match in a process group of its own. Its stderr ends when its workers have, too. */
function start(args, flags = []) {
  const child = spawn(process.execPath, [...flags, MAIN, ...args], { detached: true });
  onTestFinished(() => void spawnSync('kill', ['-KILL', '--', `-${child.pid}`]));
  return { child, stderr: text(child.stderr), exit: once(child, 'exit') };
}

describe.skipIf(process.platform === 'win32')('worker processes', () => {
  test('end in silence when the reader has seen enough', async () => {
    const { child, stderr, exit } = start([...ENDLESS, '--cpu-time']);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await stderr, (await exit)[0]]).toEqual(['', 0]);
  });

  test('stop thinking when the match is killed', async () => {
    const slow = ['expert', 'expert', '--time', '600000', '--cpu-time', '--workers', '1'];
    const { child, stderr } = start(['fish', 'match', ...slow]);
    const processes = () => spawnSync('ps', ['-A', '-o', 'ppid=,time='], { encoding: 'utf8' });
    const hasThought = new RegExp(`^ *${child.pid} +[0:]+[1-9]`, 'm');
    await eventually(() => expect(processes().stdout).toMatch(hasThought));
    child.kill('SIGKILL');
    expect(await stderr).toBe('');
  });
});

// The abort that this prevents is too rare to provoke. V8's tag shows whether a flag has changed.
describe.skipIf(!process.version.startsWith('v20.') || process.platform === 'win32')(
  "V8's flags are as Node set them when a thread starts, and changed when it ends",
  () => {
    function spy() {
      const file = join(scratchFolder(), 'spy.cjs');
      writeFileSync(
        file,
        `const { cachedDataVersionTag: tag } = require('node:v8');
        const first = tag();
        const say = () => require('node:fs').writeSync(2, tag() === first ? 'same ' : 'changed ');
        process.on('worker', (worker) => {
          say();
          const end = () => (process.off('exit', end), say());
          process.on('exit', end);
          worker.on('exit', end);
        });`,
      );
      return ['--require', file];
    }

    test('with the match', async () => {
      const { stderr } = start([...QUICK, '--games', '2'], spy());
      expect(await stderr).toBe('same same changed changed ');
    });

    test('with the process', async () => {
      const { child, stderr } = start(ENDLESS, spy());
      await once(child.stdout, 'data');
      child.stdout.destroy();
      expect(await stderr).toBe('same same changed changed ');
    });
  },
);
