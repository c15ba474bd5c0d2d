import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { isOver, presets } from '@games/battleship';
import { parseSave, replay } from '@games/battleship/save';
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { games, gamesBuilt, scratchFolder } from '../../test/cli.js';
import { saved } from './saved.js';

const EVERY_CELL = [...'ABCDEFGHIJ'].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => column + (row + 1)),
);
const style = { colors: picocolors.createColors(false), columns: 80 };

async function play(
  args,
  answers,
  { file = join(scratchFolder(), 'game.json'), run = games, ...options } = {},
) {
  const words = ['battleship', 'play', ...args.split(' ').filter(Boolean)];
  const result = await run([...words, ...(args === '--resume' ? [] : ['--save']), file], {
    input: answers.map((answer) => `${answer}\n`).join(''),
    ...options,
  });
  return { ...result, file, save: parseSave(readFileSync(file, 'utf8')) };
}

test('the built command plays a classic game to its end, and reveals both fleets', async () => {
  const { status, stdout, save } = await play('--level hunter --seed 1', ['', '', ...EVERY_CELL], {
    run: gamesBuilt,
  });
  expect([status, isOver(replay(save))]).toEqual([0, true]);
  expect(stdout).toMatch(
    /The whole fleet is sunk\.\n +Player +Computer \(hunter\)\n.* won in \d+ shots\.\n$/s,
  );
});

test('ships are placed one by one, each saved, and bad answers are explained', async () => {
  const answers = ['undo', 'a1 e', 'a1 n', 'j1 e', 'b2', 'a2 e', 'undo', 'J10 south'];
  const first = await play('--level random', answers);
  for (const words of [
    'nothing to undo',
    'A1 is taken',
    'runs off the board',
    'then a direction',
  ]) {
    expect(first.stderr).toContain(words);
  }
  const { save } = await play('--resume', ['a3 e', 'a4 e', 'a5 e', 'a6 e', ''], first);
  const state = replay(save);
  expect(state.phase).toBe('firing');
  expect(state.boards[0].fleet.map((ship) => ship.at)).toEqual(['A1', 'J10', 'A3', 'A4', 'A5']);
});

test('a seed repeats a game, also across a pause, and gives the players different fleets', async () => {
  const args = '--preset seaBattle --level hunter --random --seed 7';
  const whole = await play(args, EVERY_CELL.slice(0, 12));
  const resumed = await play(
    '--resume',
    EVERY_CELL.slice(5, 12),
    await play(args, EVERY_CELL.slice(0, 5)),
  );
  expect(resumed.save.actions).toEqual(whole.save.actions);
  expect(whole.save.setup.fleets[0]).not.toEqual(whole.save.setup.fleets[1]);
});

test('a salvo is called in one line, and can be hinted at and undone', async () => {
  const answers = ['undo', 'a1', 'hint', 'a1 a2, a3;a 4 a5', 'undo', 'b1 b2 b3 b4 b5'];
  const { stderr, save } = await play('--preset salvo --level random --random', answers);
  expect(stderr).toMatch(
    /can be taken back.*takes 5 shots, not 1.*Shoot at (\w+ \(\d+%\),? ?){5}/s,
  );
  expect(save.actions).toMatchObject([{ at: ['B1', 'B2', 'B3', 'B4', 'B5'] }, { player: 1 }]);
});

test('two people pass the keyboard over a screen that shows no ship', async () => {
  const answers = ['', 'a1', '', '', 'c3', '', '', 'b2', '', 'a1'];
  const { stdout, stderr } = await play('--size 3 --fleet 1 --name Ann --friend Bo', answers, {
    tty: true,
    env: { NO_COLOR: '1' },
  });
  const handOvers = stderr.split('\x1b[H').filter((screen) => screen.includes('Pass the keyboard'));
  expect(handOvers).toHaveLength(4);
  for (const screen of handOvers) expect(screen).not.toMatch(/^ \d.*■/m);
  expect(stdout).toContain('Ann and Bo: Bo won in 1 shot.');
});

test.each(Object.keys(presets))(
  'on a terminal, %s is asked for and every screen fits 80 × 24',
  async (preset) => {
    const salvos = Array.from({ length: 3 }, (_, i) =>
      EVERY_CELL.slice(5 * i, 5 * i + 5).join(' '),
    );
    const answers = [
      preset,
      'random',
      '',
      '',
      ...(preset === 'salvo' ? salvos : EVERY_CELL.slice(0, 9)),
      'z9',
    ];
    const { stderr, save } = await play('--seed 3', answers, { tty: true });
    expect(save.rules).toEqual(presets[preset]);
    for (const screen of stderr.split('\x1b[?1049l')[0].split('\x1b[H').slice(2)) {
      const lines = stripVTControlCharacters(screen).trimEnd().split(/\r?\n/);
      expect(
        lines.reduce((rows, line) => rows + Math.max(1, Math.ceil(line.length / 80)), 0),
      ).toBeLessThanOrEqual(24);
    }
  },
);

test('a replay shows the fleets only once the game is finished', async () => {
  const args = '--size 4 --fleet 3 --level random --random --seed 1';
  const { save } = await play(args, ['a1']);
  for (let count = 0; count <= save.actions.length; count++) {
    const { drawing, state } = saved.step(save, count, style);
    expect(drawing.join('\n')).not.toMatch(/^ \d.*■/m);
    expect(JSON.stringify(state)).not.toMatch(/direction|occupied/);
  }
  expect(saved.summary(save)).toBe('Player and Computer (random): Shot 2');
  const finished = await play(args, EVERY_CELL);
  const board = saved.step(finished.save, 0, style).drawing.slice(1, 5).join('');
  expect(board.match(/■/g)).toHaveLength(6);
});

test('every cell of the latest salvo is in brackets', async () => {
  const args = '--fleet 1,1 --turn salvo --level random --random --seed 1';
  const { save } = await play(args, ['a1 c1', 'a3 c3']);
  const bracketed = (count) =>
    saved
      .step(save, count, style)
      .drawing.filter((line) => /\[.\]/.test(line.slice(36)))
      .map((line) => line.slice(36, 51).trim());
  expect(bracketed(1)).toEqual(['1 [o] · [o] ·']);
  expect(bracketed(3)).toEqual(['3 [o] · [o] ·']);
});
