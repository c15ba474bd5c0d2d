import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createSave, formatSave, parseSave, replay } from '@games/battleship/save';
import { presets } from '@games/battleship';
import { expect, test } from 'vitest';
import { games, jsonLines, scratchFolder } from '../../test/cli.js';

const SMALL = ['--size', '6', '--fleet', 'sloop:2'];
const rules = { ...presets.classic, width: 6, height: 6, fleet: [{ name: 'sloop', length: 2 }] };
const sloop = (at) => [{ at, length: 2, direction: 'e' }];
const NORTH = [6, 5, 4].flatMap((row) => [...'ABCDEF'].map((column) => `${column}${row}`));

const battleship = (folder, args, lines = []) =>
  games(['battleship', ...args, ...SMALL], {
    input: lines.map((line) => `${line}\n`).join(''),
    env: { GAMES_DATA_DIR: folder },
  });

/** A data folder with ten games in which Ann hid on A1 and B1, and swept the northern half. */
function folderWithAnn({ finished = true } = {}) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'battleship'));
  writeFileSync(join(folder, 'battleship', 'damaged.json'), '{');
  const turns = NORTH.flatMap((at) => [0, 1].map((player) => ({ type: 'fire', player, at })));
  const ending = finished ? [{ type: 'forfeit', player: 0, reason: 'resigned' }] : [];
  for (let game = 0; game < 10; game++) {
    const setup = { seats: [{ name: 'Ann' }, { name: 'Bo' }], fleets: [sloop('A1'), sloop('C2')] };
    const save = createSave({ rules, setup, actions: [...turns, ...ending] });
    writeFileSync(join(folder, 'battleship', `${game}.json`), formatSave(save));
  }
  return folder;
}

/** The game after the expert's first shot at a person. */
async function opening(folder, args) {
  const file = join(scratchFolder(), 'game.json');
  const { stderr } = await battleship(
    folder,
    ['play', '--save', file, ...args],
    ['C3 e', '', 'A6'],
  );
  const { boards } = replay(parseSave(readFileSync(file, 'utf8')));
  return { stderr, shot: boards[0].shots[0].at, hidden: boards[1].fleet[0].at };
}

test('the expert remembers a named person, says so, and hides from their fire', async () => {
  const folder = folderWithAnn();
  const rows = [];
  for (let seed = 1; seed <= 12; seed++) {
    const { stderr, shot, hidden } = await opening(folder, ['--name', 'ANN', '--seed', `${seed}`]);
    expect(stderr).toContain("Computer goes by ANN's last 10 finished games.");
    expect(shot).toMatch(/^[AB]1$/);
    rows.push(Number(hidden.slice(1)));
  }
  expect(rows.filter((row) => row <= 3).length).toBeGreaterThanOrEqual(10);
});

test.each([
  ['a stranger', ['--name', 'Cy'], {}],
  ['someone without a name', [], {}],
  ['unfinished games', ['--name', 'Ann'], { finished: false }],
])('it has only people in general to go by for %s', async (_, args, history) => {
  const { stderr } = await opening(folderWithAnn(history), args);
  expect(stderr).toContain('goes by what people do in general');
});

test.each([[['--no-habits']], [['--level', 'hunter']]])('%j goes by no habits', async (args) => {
  expect((await opening(folderWithAnn(), ['--name', 'Ann', ...args])).stderr).not.toContain(
    'goes by',
  );
});

test('solve goes by habits for a person, and counts for a program', async () => {
  const folder = folderWithAnn();
  const solve = (...args) => battleship(folder, ['solve', 'F6 miss', ...args]);
  expect((await solve()).stderr).toContain('goes by what people do in general');
  expect((await solve('--opponent', 'Ann')).stdout).toMatch(/Shoot at [AB]1/);
  expect(jsonLines((await solve('--json')).stdout)[0].exact).toBe(true);
  expect(jsonLines((await solve('--json', '--habits')).stdout)[0].exact).toBe(false);
});

test('solve remembers a fleet that it helped to sink, once', async () => {
  const folder = scratchFolder();
  const solve = (lines) => battleship(folder, ['solve', '--opponent', 'Bo'], lines);
  await solve(['E6 hit']);
  expect((await solve(['E6 hit', 'F6 sunk'])).stderr).toMatch(/people do in general[^]*remembered/);
  expect((await solve(['E6 hit', 'F6 sunk'])).stderr).toContain("Bo's last finished game.");
  expect(readdirSync(join(folder, 'battleship-notes'))).toHaveLength(1);
});

test.each([
  ['were given up before she had a fleet', { seats: [{ name: 'Ann' }, { name: 'Bo' }] }],
  [
    'a bot played under her name',
    { seats: [{ name: 'Ann', bot: 'hunter' }, { name: 'Bo' }], fleets: [sloop('E6'), sloop('C2')] },
  ],
  [
    'are older, in files that were copied later',
    { seats: [{ name: 'Ann' }, { name: 'Bo' }], fleets: [sloop('E6'), sloop('C2')] },
  ],
])("a person's last games are not crowded out by games that %s", async (_, setup) => {
  const folder = folderWithAnn();
  const actions = [{ type: 'forfeit', player: 1, reason: 'resigned' }];
  const later = new Date(Date.now() + 60_000);
  for (let game = 0; game < 20; game++) {
    const file = join(folder, 'battleship', `other-${game}.json`);
    const savedAt = '2020-01-01T00:00:00.000Z';
    writeFileSync(file, formatSave(createSave({ rules, setup, actions, savedAt })));
    utimesSync(file, later, later);
  }
  const { stdout } = await battleship(folder, ['solve', 'F1 miss', '--opponent', 'Ann']);
  expect(stdout).toMatch(/Shoot at [AB]1/);
});

test('a resumed game is not learnt from a copy of it that was played to the end', async () => {
  const [folder, copy] = [folderWithAnn(), join(scratchFolder(), 'copy.json')];
  const run = (args, input) =>
    games(['battleship', 'play', '--resume', ...args], { input, env: { GAMES_DATA_DIR: folder } });
  await battleship(folder, ['play', '--name', 'Ann', '--random', '--save', copy], ['quit']);
  copyFileSync(copy, join(folder, 'battleship', 'original.json'));
  const everyCell = [...NORTH, ...NORTH.map(([column, row]) => `${column}${row - 3}`)];
  expect((await run([], `${everyCell.join('\n')}\n`)).stdout).toContain(' won ');
  expect((await run([copy], 'quit\n')).stderr).toContain("Ann's last 10 finished games.");
  expect((await opening(folder, ['--name', 'Ann'])).stderr).toContain('last 11 finished games.');
});

test.each([
  ['Bo', 'A1 hit B1 hit C1 hit A3 hit B3 hit', 'is remembered in', "Bo's last finished game"],
  ['Bo', 'A1 hit B1 hit C1 hit D1 hit E1 hit', 'leave in doubt', 'people do in general'],
  ['player 2', 'A1 hit B1 hit C1 hit A3 hit B3 hit', 'may be anyone', 'people do in general'],
])('solve says whether it will go by the notes on %s: %s', async (name, shots, said, basis) => {
  const env = { GAMES_DATA_DIR: scratchFolder() };
  const args = ['battleship', 'solve', '--fleet', '3,2', '--announce', 'hit', '--opponent', name];
  expect((await games(args, { input: `${shots}\n`, env })).stderr).toContain(said);
  expect((await games([...args, 'J1 miss'], { env })).stderr).toContain(basis);
});

test.each([
  ['random', 'The odds go'],
  ['hunter', 'The odds go'],
  ['likeliest', 'The advice goes'],
  ['expert', 'The advice goes'],
])('solve says what goes by habits at the level %s', async (level, what) => {
  const args = ['solve', 'F6 miss', '--opponent', 'Ann', '--level', level];
  expect((await battleship(folderWithAnn(), args)).stderr).toContain(`${what} by Ann's last 10`);
});
