import { presets } from '@games/bowling';
import { createSave } from '@games/bowling/save';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gamesOn, newGames, readLeague } from './games.js';
import { createImport, gamesIn, importFormat } from './imports.js';

const sample = 'X X X 72 (8)/ F9 X 7/ 9- XX8';
const totals = (games) => games.map(({ total }) => total);
const sheet = (rules, game) =>
  createSave({ rules, setup: { seats: [{ name: 'Ada' }], games: [game] } });

it('files a sheet under its variant and the day it was bowled here', () => {
  const savedAt = new Date(2026, 0, 31, 23, 50).toISOString();
  const save = { ...sheet('world', 'X 7/ 9- X -/ 81 X X 9/ X'), savedAt };
  expect(gamesOn(save)).toMatchObject([
    { bowler: 'Ada', variant: 'world', night: '2026-01-31', total: 214 },
  ]);
});

it('keeps home-made rules out of every average', () => {
  expect(gamesOn(sheet({ ...presets['ten-pin'], strikeCount: 8 }, 'X'.repeat(12)))).toEqual([]);
});

it('takes the good rows of a file, and names the line of each other', () => {
  const { games, faults } = readLeague(`Bowler,Game\nAda,${sample}\nBen,X 78\nCy,X X`, 'ten-pin');
  expect(totals(games)).toEqual([180]);
  expect(faults).toEqual([
    expect.stringMatching(/^Line 3: Frame 2, ball 2/),
    expect.stringMatching(/^Line 4: .*unfinished/),
  ]);
});

it('passes on what may be a slip in a file', () => {
  const { doubts } = readLeague('Bowler,Team,Score\nAda,Owls,150\nBen,,140', 'ten-pin');
  expect(doubts).toEqual([expect.stringContaining('no team')]);
});

it('knows repeated games, but not a second game with the same score', () => {
  const read = (row) => readLeague(`Bowler,Date,Game1,Game2,Game3\n${row}`, 'ten-pin').games;
  expect(totals(newGames(read('ADA,May 1,150,150,163'), read('Ada,May 1,150,163')))).toEqual([150]);
  expect(newGames(read('Ada,May 8,150'), read('Ada,May 1,150'))).toHaveLength(1);
});

const file = createImport('league.csv', [
  ...gamesOn(sheet('ten-pin', sample)),
  ...readLeague('Bowler,Score\nZoë,410', 'five-pin').games,
]);

it('keeps each imported game with its variant', () => {
  expect(gamesIn(importFormat.parse(importFormat.format(file)))).toMatchObject([
    { bowler: 'Ada', variant: 'ten-pin', total: 180 },
    { bowler: 'Zoë', variant: 'five-pin', total: 410 },
  ]);
});

it('reads a mutated import, or refuses it with a sentence', () => {
  const text = importFormat.format({ ...file, id: 'one' });
  const edits = fc.tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 2 }));
  fc.assert(
    fc.property(edits, ([at, cut, insert]) => {
      try {
        importFormat.parse(text.slice(0, at) + insert + text.slice(at + cut));
      } catch (error) {
        if (error.name !== 'BowlingError') expect(error.message).toMatch(/^These imported games/);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
