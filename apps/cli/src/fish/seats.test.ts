import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalActions, formatAction } from '@games/fish';
import { coursePlacement } from '@games/fish/ai';
import { parseSave, replay } from '@games/fish/save';
import { expect, test } from 'vitest';
import { games, scratchFolder } from '../../test/cli.js';
import { ownBot, PATIENT } from '../../test/programs.js';
import { typed } from '../../test/scripts.js';

async function play(seats, answers = [], { file, ...options } = {}) {
  const path = file ?? join(scratchFolder(), 'game.json');
  const where = file ? ['--resume', file] : ['--board', '6x3', '--seed', '1', '--save', path];
  const result = await games(['fish', 'play', ...seats, '--time', '5', ...PATIENT, ...where], {
    input: typed(answers),
    ...options,
  });
  return { ...result, file: path, save: parseSave(readFileSync(path, 'utf8')) };
}

test('play seats every player of a match, and they finish a game', async () => {
  const { status, save } = await play(['course:1', 'Bo=easy', `Own=${ownBot('fish bot')}`]);
  expect([status, replay(save).phase]).toEqual([0, 'over']);
  expect(save.setup.seats).toEqual([
    { name: 'Computer (course:1)' },
    { name: 'Bo', bot: 'easy' },
    { name: 'Own (program)' },
  ]);
});

test('the course’s strategy plays on after a pause, and undo goes back to the person', async () => {
  const first = await play(['Ada', 'course:2'], ['f3']);
  const answer = formatAction(legalActions(replay(first.save)).at(-1));
  const second = await play([], [answer], first);
  expect(second.save.actions[3]).toEqual(coursePlacement(replay(second.save, 3)));
  expect((await play([], ['undo'], first)).save.actions).toEqual(first.save.actions);
});

test('a program that fails stops the game, which can go on with a mended one', async () => {
  const broken = await play(['Ada', 'Py=run:echo oops>&2'], ['f3']);
  expect([broken.status, broken.save.actions.length]).toEqual([1, 1]);
  expect(broken.stderr).toMatch(/error: Py \(program\) could not start.*\n {2}\| oops\n$/);
  expect((await play([ownBot('fish bot')], [], broken)).save.actions).toHaveLength(2);
});

test.each([
  ['expret', 'y', { name: '', bot: 'expert' }],
  ['Bo=meduim', 'y', { name: 'Bo', bot: 'medium' }],
  ['Hardy', 'n', { name: 'Hardy' }],
])('%s is asked about on a terminal', async (word, answer, seat) => {
  const { save, stderr } = await play(['Ada', word], [answer], { tty: true });
  expect([save.setup.seats[1], stderr.includes('meant to be')]).toEqual([seat, true]);
});

test('through a pipe, a likely slip gets a note and takes no answer', async () => {
  const { save, stderr } = await play(['Ada', 'expret'], ['f3']);
  expect([save.actions.length, stderr.includes('For the bot, write expert.')]).toEqual([1, true]);
});

test('a strategy out of range is not taken for a person', async () => {
  expect((await games(['fish', 'play', 'Ada', 'course:99'])).status).toBe(2);
});
