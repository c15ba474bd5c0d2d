import { describe, expect, test } from 'vitest';
import { errorOf } from '../../../test/arbitraries.js';
import { limits, scorecard } from '../../index.js';
import { Calendar } from '../identity/calendar.js';
import { Scorebook } from '../identity/scorebook.js';
import { average, createLeague, handicap, readGames, statistics } from '../index.js';

function leagueOf(text, options) {
  const league = createLeague(options);
  const refusals = readGames(text).flatMap((entry) => league.add(entry) ?? []);
  return { league, refusals, ...league.table() };
}

const SEASON = `Bowler,Team,Week,Game1,Game2,Game3
Ann,Owls,9,163,178,155
Bo,Larks,9,100,110,
Bo,Larks,10,120,130,140
ann,Larks,10,200,200,200
Cy,,10,250,,
Bo,Larks,2,90,,`;

test('averages and handicaps drop the fraction, and use whole numbers', () => {
  expect([average(496, 3), average(0, 0)]).toEqual([165, 0]);
  expect(handicap(165)).toBe(49);
  expect(handicap(110, { basis: 200, percent: 70 })).toBe(63);
  expect(handicap(230)).toBe(0);
});

test("a night's handicap comes from the nights before it, and the first night's from itself", () => {
  expect(leagueOf(SEASON).league.series('ANN')).toMatchObject([
    { night: '9', games: [163, 178, 155], scratch: 496, handicap: 49, total: 643, average: 165 },
    { night: '10', games: [200, 200, 200], scratch: 600, handicap: 49, total: 747, average: 182 },
  ]);
  expect(leagueOf(SEASON).league.series('Di')).toEqual([]);
});

test('an entering average sets the first handicap, and is carried on with its games', () => {
  const { bowlers } = leagueOf(
    'name,score,entering average,entering games\nAnn,181,150,30\nBo,160,150,',
  );
  expect(bowlers).toMatchObject([
    { name: 'Bo', average: 160, latest: { handicap: 63 } },
    { name: 'Ann', average: 151, games: 1, latest: { handicap: 63 } },
  ]);
});

test('the table ranks bowlers and teams by average', () => {
  const { bowlers, teams, nights, counted } = leagueOf(SEASON);
  expect({ nights, counted }).toEqual({ nights: ['2', '9', '10'], counted: 13 });
  expect(bowlers.map(({ name }) => name)).toEqual(['Cy', 'Ann', 'Bo']);
  expect(bowlers[1]).toMatchObject({
    rank: 2,
    teams: ['Owls', 'Larks'],
    games: 6,
    pins: 1096,
    average: 182,
    handicap: 34,
    highGame: 200,
    highSeries: 600,
    highGameWithHandicap: 249,
    highSeriesWithHandicap: 747,
    trend: [165, 200],
  });
  expect(teams).toEqual([
    { rank: 1, name: 'Owls', games: 3, pins: 496, average: 165, highGame: 178, highSeries: 496 },
    { rank: 2, name: 'Larks', games: 9, pins: 1290, average: 143, highGame: 340, highSeries: 990 },
  ]);
});

test('a name is the same in any case or width, and with a full stop or an invisible mark', () => {
  const names = ['Lee Jr', 'LEE JR', 'Lee Jr.', 'Ｌｅｅ Ｊｒ', 'Lee\u200b Jr', 'Lée Jr'];
  const { bowlers } = leagueOf(`name,score\n${names.map((name) => `${name},100`).join('\n')}`);
  expect(bowlers.map(({ name, games }) => [name, games])).toEqual([
    ['Lee Jr', 5],
    ['Lée Jr', 1],
  ]);
});

test.each([
  ['g1,g2,g3\nA,Owls,100,150,120\nB,Owls,,110,200', 320],
  ['score\nA,Owls,100\nA,Owls,150\nB,Owls,200\nB,Owls,110', 300],
  ['game,score\nA,Owls,2,150\nA,Owls,1,100\nB,Owls,2,200', 350],
  ['score\nA,Owls,999\nA,Owls,150\nB,Owls,200\nB,Owls,110\nC,Larks,999', 260],
  ['week,score\nA,Owls,1,100\nA,Owls,2,150\nB,Owls,2,120\nB,Owls,1,160', 270],
])("a team's high game is its bowlers' pins together in one game: %j", (text, highGame) => {
  expect(leagueOf(`name,team,${text}`).teams).toMatchObject([{ name: 'Owls', highGame }]);
});

test("a game's number is checked", () => {
  const add = () => createLeague().add({ total: 100, gameNumber: 2.5 });
  expect(errorOf(add).code).toBe('invalid-argument');
});

describe('nights', () => {
  const on = (nights) =>
    leagueOf(`name;date;score\n${nights.map((night) => `Ann;${night};100`).join('\n')}`);

  test.each([
    [['1/5/2026', '01/05/2026', '1-5-26', '1.5.2026', 'Mon 1/5/2026 7:30 PM']],
    [
      [
        '2026-01-05',
        '2026/1/5',
        '2026-01-05T19:32:00',
        'Jan 5th, 2026',
        '5-Jan-26',
        '5 January 2026',
      ],
    ],
    [['Week 1', 'wk1', '01', 'WEEK #1']],
  ])('%j are one night', (nights) => {
    expect(on(nights)).toMatchObject({ nights: [nights[0]], doubts: [] });
  });

  test.each([
    [['1/5/2026', '1/5/2027']],
    [['5/1/2026', '12/1/2026', '2/2/2026', '16/2/2026']],
    [['Dec 29', 'Jan 5']],
    [['1.1', '1.01', 'Finals', 'Round 1', 'Round 2', '-']],
  ])('%j are different nights, and in order', (nights) => {
    expect(on(nights)).toMatchObject({ nights, doubts: [] });
  });
});

test('games without a team, beside games with one, raise a doubt', () => {
  expect(leagueOf('team,name,score\nOwls,Ann,150\n,Bo,160').doubts).toEqual([
    expect.stringContaining('"Bo"'),
  ]);
});

test('an apostrophe is the same straight or curly', () => {
  expect(leagueOf("name,score\nO'Neil,150\nO’Neil,160").bowlers).toHaveLength(1);
});

test('the trend is the last twelve nights, or the games of the only night', () => {
  const weeks = Array.from({ length: 14 }, (_, week) => 100 + week);
  const rows = weeks.map((total) => `Ann,${total},${total}`).join('\n');
  expect(leagueOf(`name,week,score\n${rows}`).bowlers[0].trend).toEqual(weeks.slice(2));
  expect(leagueOf('name,g1,g2\nAnn,150,90').bowlers[0].trend).toEqual([150, 90]);
});

test('too few games have no rank, and equal averages share one', () => {
  const { bowlers } = leagueOf('name,g1,g2\nCy,250,\nBo,100,101\nAnn,101,100\nDi,100,100', {
    minGames: 2,
  });
  expect(bowlers.map(({ rank, name }) => `${rank} ${name}`)).toEqual([
    '1 Ann',
    '1 Bo',
    '3 Di',
    'null Cy',
  ]);
});

test('a season stops after a night, in order of first appearance, however the rows are sorted', () => {
  const text = 'name,week,score\nAnn,b,100\nAnn,a,110\nAnn,c,999\nBo,a,130\nBo,b,120\nBo,c,140';
  const { league, counted, leftOut } = leagueOf(text, { through: 'A' });
  expect([counted, leftOut]).toEqual([4, 0]);
  expect(league.series('Bo').map(({ night }) => night)).toEqual(['b', 'a']);
  expect(errorOf(() => leagueOf(text, { through: 'd' }))).toMatchObject({
    code: 'unknown-night',
    message: expect.stringContaining('"b", "a", "c"'),
  });
});

test('unfinished, impossible and misrecorded games, and other variants, stay out of every average', () => {
  const game = '9-'.repeat(10);
  const rows = [`${game},,ten-pin`, 'X 7,,', '56,,', `${game},91,`, `${game},,world`];
  const { refusals, bowlers, counted, leftOut } = leagueOf(
    `notation,score,variant\n${rows.join('\n')}`,
  );
  expect(refusals.map(({ code, line }) => `${line} ${code}`)).toEqual([
    '3 unfinished',
    '4 too-many-pins',
    '5 score-mismatch',
    '6 invalid-row',
  ]);
  expect([counted, leftOut]).toEqual([1, 4]);
  expect(bowlers).toMatchObject([{ name: '(unnamed)', average: 90, statistics: { games: 1 } }]);
});

test('a league past its limits is refused', () => {
  const crowd = createLeague();
  for (let i = 0; i < limits.leagueBowlers; i++) crowd.add({ bowler: `B${i}`, total: 1 });
  expect(errorOf(() => crowd.add({ bowler: 'One more', total: 1 })).code).toBe('limit-exceeded');

  const marathon = new Scorebook();
  marathon.size = limits.leagueGames;
  expect(errorOf(() => marathon.add({ total: 1 })).code).toBe('limit-exceeded');

  const calendar = new Calendar();
  for (let i = 0; i < limits.leagueNights; i++) calendar.enter({ night: `${i}` });
  expect(errorOf(() => calendar.enter({ night: 'One more' })).code).toBe('limit-exceeded');
});

describe('statistics', () => {
  const of = (games, rules) => statistics(games.map((game) => scorecard(game, { rules })));
  const rate = (made, chances) => ({ made, chances });

  test('a worked game', () => {
    expect(of(['X 7/ F/ 9F X X (8)1 -/ 63 X9/'])).toEqual({
      games: 1,
      strikes: rate(4, 11),
      spares: rate(4, 7),
      singlePins: rate(1, 2),
      splits: rate(0, 1),
      sparesWithoutSplits: rate(4, 6),
      firstBallAverage: expect.closeTo(7.18),
      cleanGames: 0,
      fouls: 2,
      leaves: [],
    });
  });

  test.each([
    ['ten-pin', 'XXX', rate(12, 12), rate(0, 0), 1],
    ['ten-pin', 'XX9', rate(11, 12), rate(0, 0), 1],
    ['ten-pin', 'X72', rate(10, 11), rate(0, 1), 1],
    ['ten-pin', 'X-/', rate(10, 11), rate(1, 1), 1],
    ['ten-pin', '7/X', rate(10, 11), rate(1, 1), 1],
    ['ten-pin', '-/7', rate(9, 11), rate(1, 1), 1],
    ['ten-pin', '72', rate(9, 10), rate(0, 1), 0],
    ['world', '7/', rate(9, 10), rate(1, 1), 1],
    ['no-tap', '999', rate(12, 12), rate(0, 0), 1],
    ['candlepin', '63X', rate(9, 10), rate(0, 1), 0],
  ])('%s: nine strikes and %s', (rules, tenth, strikes, spares, cleanGames) => {
    expect(of(['X '.repeat(9) + tenth], rules)).toMatchObject({ strikes, spares, cleanGames });
  });

  test('leaves, the most common first', () => {
    expect(of(['8{7-10}1 9{10}/ 9/', '9{10}-']).leaves).toEqual([
      { pins: [10], ...rate(1, 2) },
      { pins: [7, 10], ...rate(0, 1) },
    ]);
  });

  test('in five-pin, a single pin is one that is certain', () => {
    expect(of(['13 / | 12 - - | 10 / | 10{3} /'], 'five-pin').singlePins).toEqual(rate(2, 3));
  });

  test('no games have no first-ball average', () => {
    expect(of([]).firstBallAverage).toBeNull();
  });
});
