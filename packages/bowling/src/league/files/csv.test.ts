import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { check, richGames } from '../../../test/arbitraries.js';
import { scorecard } from '../../index.js';
import { createLeague, formatGames, formatTable, readGames } from '../index.js';

const NAMES = [
  '=1+1',
  '<b>=1+1</b>',
  '+1',
  '-1',
  '@A1',
  "'=1+1",
  "''-",
  "O'Neil",
  "'t Hart",
  '4-7',
  '007',
  'Lee, "Bo"; Jr',
  'Zoë',
  '山田',
];
const cellsOf = (csv) => Papa.parse(csv.trim()).data;

test('games are written with only the columns that they fill', () => {
  expect(
    formatGames([
      { bowler: 'Ann', game: '-8 X' },
      { bowler: 'Bo', total: 150 },
    ]),
  ).toBe('\ufeffBowler,Notation,Score\r\nAnn,"\'-8 X",18\r\nBo,,150\r\n');
  expect(readGames(formatGames([]))).toEqual([]);
});

test('a game with no bowler, or with one called Total, reads back among the others', () => {
  const entries = readGames(formatGames([{ bowler: 'Total', game: 'X' }, { total: 99 }]));
  expect(entries).toMatchObject([
    { bowler: 'Total', total: 10 },
    { bowler: '(unnamed)', total: 99 },
  ]);
});

test.each(NAMES)('%s is no formula or date in a spreadsheet, and reads back', (name) => {
  const labels = { bowler: name, team: name, night: name, entering: { average: 150, games: 30 } };
  const csv = formatGames([{ ...labels, total: 99 }]);
  for (const cell of cellsOf(csv)[1].slice(0, 3)) expect(cell).not.toMatch(/^[=+\-@\d]/);
  expect(readGames(csv)).toMatchObject([{ ...labels, total: 99 }]);
});

test('any game reads back whole: its variant, fouls, splits and leaves', () => {
  check(
    [richGames],
    ({ rules, game }) => {
      if (game[0].length === 0) return;
      for (const csv of [
        formatGames([{ game, variant: rules }]),
        formatGames([{ game }], { rules }),
      ]) {
        expect(readGames(csv)).toMatchObject([
          { variant: rules, card: scorecard(game, { rules }) },
        ]);
      }
    },
    100,
  );
});

test('the table has a row for each bowler and team', () => {
  const league = createLeague();
  const card = scorecard(`8{4-7}1 ${'9-'.repeat(9)}`);
  league.add({ bowler: '=1+1', team: 'Owls', total: 90, card });
  league.add({ bowler: 'Bo', total: 80 });
  const { data } = Papa.parse(formatTable(league.table()).trim(), { header: true });
  expect(data).toMatchObject([
    {
      Kind: 'bowler',
      Name: "'=1+1",
      Average: '90',
      Handicap: '117',
      'First ball': '8.90',
      'Spare chances': '10',
      'Common leaves': 'leave 4-7',
    },
    { Kind: 'bowler', Name: 'Bo', 'First ball': '' },
    { Kind: 'team', Name: 'Owls', Pins: '90', Handicap: '' },
  ]);
  expect(formatTable(createLeague().table())).toBe('\ufeffName\r\n');
});

test('a game reads back with its number, and one with no night stays out of the night before', () => {
  const text = formatGames([{ night: 'Finals', gameNumber: 2, total: 150 }, { total: 160 }]);
  expect(readGames(text)).toMatchObject([
    { night: 'Finals', gameNumber: 2 },
    { night: '(undated)', gameNumber: undefined },
  ]);
});
