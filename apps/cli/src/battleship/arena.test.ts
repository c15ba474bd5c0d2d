import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { presets, winners } from '@games/battleship';
import { parseSave, replay } from '@games/battleship/save';
import { describe, expect, test } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';
import { arena, example, hasPython, ownBot, PATIENT } from '../../test/programs.js';
import { typed } from '../../test/scripts.js';

const PYTHON = `run:python3 "${example('shooter.py')}"`;
const SMALL = ['--size', '5', '--fleet', '2x2', '--seed', '1'];
const match = (...args) => arena('battleship', 'match', PATIENT, args.flat());
const saveIn = (folder, name) => parseSave(readFileSync(join(folder, name), 'utf8'));

test.runIf(hasPython).each(Object.keys(presets))(
  'the Python example plays by %s rules',
  (preset) => {
    const { players, rules } = match(
      PYTHON,
      'random',
      '--preset',
      preset,
      '--games',
      '2',
      '--seed',
      '1',
    );
    expect([rules, players[0].removed, players[0].meanHits > 10]).toEqual([preset, 0, true]);
  },
);

test.each(['player.py', 'shooter.py'])('the manual shows that very %s', (name) => {
  const manual = readFileSync(new URL('../../../../docs/arena.md', import.meta.url), 'utf8');
  expect(manual).toContain(readFileSync(example(name), 'utf8'));
});

describe.skipIf(process.platform === 'win32')('a program', () => {
  /** Our own bot, with the calls that it gets and a line for each start kept in a file. */
  function overheard(filter = 'cat') {
    const log = join(scratchFolder(), 'calls');
    const bot = ownBot('battleship bot --level hunter').slice('run:'.length);
    const calls = () => jsonLines(readFileSync(log, 'utf8'));
    return {
      player: `run:echo '["launch"]' >>"${log}"; tee -a "${log}" | ${filter} | ${bot}`,
      calls,
    };
  }

  test('lives for the whole match, and is shown each fleet only after its game', () => {
    const { player, calls } = overheard();
    const folder = scratchFolder();
    const { played } = match(
      player,
      'likeliest',
      SMALL,
      '--games',
      '3',
      '--workers',
      '3',
      '--save',
      folder,
    );
    const names = calls().map(([name]) => name);
    expect(names.join(' ')).toMatch(/^launch( start place( fire)+ end reveal){3}$/);
    const shown = calls().filter((call) => JSON.stringify(call).includes('direction'));
    expect(shown).toHaveLength(3);
    played.forEach(({ seats }, i) => {
      const state = replay(saveIn(folder, `game-${i + 1}.json`));
      expect(state.boards[1 - (i % 2)].fleet).toMatchObject(shown[i][1][0]);
      expect(winners(state)).toEqual([seats.findIndex(({ rank }) => rank === 1)]);
    });
  });

  test('that fails is started again, and is shown the fleets that it missed', () => {
    const { player, calls } = overheard(`sed -u 's/^\\["end".*/["dance",[]]/'`);
    match(player, 'random', SMALL, '--games', '2');
    expect(
      calls()
        .map(([name]) => name)
        .join(' '),
    ).toMatch(/ end launch start reveal place /);
  });

  test('hears nothing of a game that its opponent lost before the start', () => {
    const { player, calls } = overheard();
    const { players } = match('run:echo hello; cat', player, SMALL, '--games', '4');
    expect(calls().map(([name]) => name)).toEqual(['launch', 'start', 'end', 'start', 'end']);
    expect(players.map(({ wins }) => wins)).toEqual([0, 4]);
  });

  test('is never told a seed from which its opponent places a fleet', () => {
    const both = [overheard(), overheard()];
    match(...both.map(({ player }) => player), SMALL, '--games', '4');
    const starts = both.flatMap(({ calls }) => calls().filter(([name]) => name === 'start'));
    expect(new Set(starts.map(([, [, seed]]) => seed)).size).toBe(8);
  });
});

test('our own bot learns from the fleets that it is shown', async () => {
  const rules = { ...presets.classic, width: 6, height: 6, fleet: [{ name: 'sloop', length: 2 }] };
  const calls = [
    ['start', [rules, 1]],
    ...Array(8).fill(['reveal', [[{ at: 'A1', length: 2, direction: 'e' }]]]),
    ['fire', [{ rules, shots: [], shotsDue: 1, incoming: [] }]],
  ];
  const input = typed(calls.map((call) => JSON.stringify(call)));
  const aim = async (...args) =>
    jsonLines((await games(['battleship', 'bot', ...args], { input })).stdout).at(-1);
  expect(await aim('--learn')).toEqual([expect.stringMatching(/^[AB]1$/)]);
  expect(await aim()).toEqual([expect.not.stringMatching(/^[AB]1$/)]);
});

test('our own bot learns under any rules from the fleets that suit them', async () => {
  const small = { ...presets.classic, width: 6, height: 6, fleet: [{ name: 'sloop', length: 2 }] };
  const wide = { ...small, width: 9 };
  const long = { ...small, fleet: [{ name: 'brig', length: 3 }] };
  const shown = (at, length) => Array(8).fill(['reveal', [[{ at, length, direction: 'e' }]]]);
  const fire = (rules) => ['fire', [{ rules, shots: [], shotsDue: 1, incoming: [] }]];
  const calls = [
    ...[...shown('A1', 2), fire(small), fire(wide)],
    ...[...shown('D6', 3), fire(long), fire(small)],
  ];
  const input = typed(calls.map((call) => JSON.stringify(call)));
  const { status, stdout } = await games(['battleship', 'bot', '--learn'], { input });
  const cells = jsonLines(stdout).filter(Array.isArray).join();
  expect([status, cells]).toEqual([0, expect.stringMatching(/^[AB]1,[AB]1,[DEF]6,[AB]1$/)]);
});

test.runIf(hasPython)('simulate measures a program', async () => {
  const { stdout } = await games([
    'battleship',
    'simulate',
    `Py=${PYTHON}`,
    '--games',
    '10',
    '--seed',
    '1',
    '--json',
    ...PATIENT,
  ]);
  const [{ level, games: count, mean }] = jsonLines(stdout);
  // Firing at random takes 95 shots, and nothing takes fewer than 17.
  expect([level, count, mean > 17 && mean < 80]).toEqual(['Py', 10, true]);
});

test.skipIf(process.platform === 'win32')(
  'simulate gives no figure for a program that fails',
  async () => {
    const shooter = `Bad=run:echo '"void" "A1" "A1"'; cat >/dev/null`;
    expect(await games(['battleship', 'simulate', shooter, ...PATIENT])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: Bad failed\. Game 1: .*A1/),
    });
  },
);

test.runIf(hasPython)(
  'play seats a program, takes a shot back, and resumes only with its command',
  async () => {
    const folder = scratchFolder();
    const file = join(folder, 'game.json');
    const play = (args, answers) =>
      games(['battleship', 'play', ...args, ...PATIENT], { input: typed(answers) });
    await play([`Py=${PYTHON}`, ...SMALL, '--random', '--save', file], ['a1', 'undo', 'b1']);
    expect(readFileSync(file, 'utf8')).not.toContain('python');
    expect(saveIn(folder, 'game.json').actions.map(({ type, player }) => type + player)).toEqual([
      'place1',
      'ready1',
      'fire0',
      'fire1',
    ]);
    expect(await play(['--resume', file], [])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('give it again for Py (program)'),
    });
    const cells = [...'abcde'].flatMap((x) => [1, 2, 3, 4, 5].map((y) => x + y));
    expect((await play([PYTHON, '--resume', file], cells)).stdout).toMatch(/won in \d+ shots\.\n$/);
  },
);
