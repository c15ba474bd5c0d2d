import { describe, expect, test } from 'vitest';
import { after, imported, leagueOf, sourcesOf } from '../../../test/league.js';
import {
  changeSeason,
  createSeason,
  importScores,
  replaySeason,
  seasonGames,
  standings,
  usualLineup,
  weekResult,
} from '../index.js';

const file = (...rows) => ['Week,Team,Bowler,Game 1,Game 2,Position', ...rows].join('\n');
const LARKS = ['1,Larks,Bo,140,140', '1,Larks,Di,160,160'];
const read = (season, text) => changeSeason(season, importScores(season, sourcesOf([text])).action);
const pairs = (rows, rules = {}) =>
  read(createSeason({ rules: { teamSize: 2, games: 2, handicap: null, ...rules } }), file(...rows));
const teamIn = (season, team = 'Owls') => standings(season).teams.find(({ name }) => name === team);

describe('rows that are pasted again', () => {
  const rows = ['1,Owls,Ann,150,150', '1,Owls,Vacant,120,120', '1,Owls,Vacant,120,120'];

  test.each([1, 2, 3])('fill the same empty places, in %i copies', (times) => {
    const text = file(...Array(times).fill(rows).flat());
    expect(leagueOf([text]).table()).toMatchObject({
      known: 6 * (times - 1),
      teams: [{ highGame: 390, highSeries: 780 }],
    });
    expect(replaySeason(imported([text]))).toEqual(replaySeason(imported([file(...rows)])));
  });

  test('are further places if the rest of the line-up came once', () => {
    const text = file(
      ...rows,
      rows[0],
      '1,Owls,Cy,100,100',
      '1,Larks,Vacant,120',
      '1,Larks,Vacant,120',
    );
    expect(teamIn(imported([text])).pins).toBe(980);
    expect(teamIn(imported([text]), 'Larks').pins).toBe(0);
  });
});

describe('a blind or vacancy score', () => {
  test.each([
    ['beside a substitute', ['1,Owls,Cy,b130,b130', '1,Owls,Ed,100,100'], 500],
    ['until a substitute comes', ['1,Owls,Cy,b130,b130', '1,Owls,Ed,,100'], 530],
    ['that is written twice', ['1,Owls,Vacant', '1,Owls,Vacant'], 540],
    ['beside the absentee’s own', ['1,Owls,Absent,99,99', '1,Owls,Cy,b130,b130'], 560],
    ['whose position is taken', ['1,Owls,Cy,b130,b130,1', '1,Owls,Vacant,,,2'], 540],
  ])('%s counts only in an empty place', (_, rows, pins) => {
    const season = pairs(['1,Owls,Ann,150,150,1', ...rows, ...LARKS]);
    expect(teamIn(season).pins).toBe(pins);
    expect(standings(season).doubts).toEqual([expect.stringContaining('fills no empty place')]);
  });

  test('counts where the teams are larger than the rules say', () => {
    const rows = ['1,Owls,Ann,150,150', '1,Owls,Vacant', ...LARKS];
    expect(teamIn(pairs(rows, { teamSize: 1 })).pins).toBe(540);
  });

  test('counts in a short line-up that has gone on to a later game', () => {
    expect(teamIn(pairs(['1,Owls,Ann,b130,150', ...LARKS])).pins).toBe(280);
  });

  test('that is written in advance leaves a match still to be bowled', () => {
    const season = pairs(['1,Owls,Ann,,', '1,Owls,Vacant', ...LARKS]);
    expect(standings(season)).toMatchObject({
      teams: [
        { name: 'Larks', points: 0 },
        { name: 'Owls', pins: 0, lost: 0 },
      ],
      outstanding: [{ week: 1 }],
    });
    const begun = read(season, file('1,Owls,Ann,150,'));
    expect(weekResult(begun, 1).matches[0].status).toBe('partial');
  });

  test('that is written in advance starts no week, and says nothing of a team’s size', () => {
    const rows = [...LARKS, '2,Larks,Vacant', '3,Larks,Vacant'];
    expect(usualLineup(pairs(rows))).toEqual({ teamSize: 2, games: 2 });
    const season = after(pairs(rows, { bye: 'all' }), {
      type: 'edit-week',
      week: 2,
      matches: [{ teams: ['Larks'] }],
    });
    expect(weekResult(season, 2).matches[0].status).toBe('pending');
    expect(standings(season, { through: 3 }).lastWeek.unmatched).toEqual([]);
  });

  test('has a vacancy’s handicap, also on a bowler’s line', () => {
    const rows = ['1,Owls,Ann,200,v', '1,Owls,Cy,220,220', ...LARKS];
    const season = pairs(rows, { handicap: { basis: 220, percent: 90 } });
    expect(teamIn(season).pinsWithHandicap).toBe(200 + 18 + 120 + 90 + 440);
    expect(seasonGames(season).filter(({ unbowled }) => unbowled)).toMatchObject([
      { bowler: 'Vacant', gameNumber: 2, handicap: 90 },
    ]);
  });
});

test.each([
  ['a substitute has the place of the bowler who left', ['Ann,150,', 'Cy,170,170', 'Ed,,150'], 4],
  ['nobody moves up when a bowler leaves', ['Ann,150,', 'Cy,150,150'], 1],
  ['one team’s positions are enough', ['Cy,170,170,2', 'Ann,150,150,1'], 4],
  ['positions may run on from the other team’s', ['Cy,170,170,4', 'Ann,150,150,3'], 4],
  ['a row without a position has the free one', ['Cy,170,170,2', 'Ann,150,150'], 4],
  ['a position that two share says nothing', ['Ann,150,150,2', 'Cy,170,170,2'], 4],
])('in duels, %s', (_, rows, points) => {
  const rules = { points: { game: 0, series: 0, duel: 1 } };
  const season = pairs([...rows.map((row) => `1,Owls,${row}`), ...LARKS], rules);
  expect(teamIn(season).points).toBe(points);
});

test('an entering average is corrected by the bowler’s first week, and by no later one', () => {
  const text = (row) => `Week,Team,Bowler,Game 1,Entering average\n${row}`;
  const enteringOf = (season) => replaySeason(season).bowlers[0].entering;
  const season = imported([text('1,Owls,Ann,150,116')]);
  expect(enteringOf(read(season, text('1,Owls,Ann,150,161')))).toEqual({ average: 161 });
  expect(importScores(season, sourcesOf([text('1,Owls,Ann,150,161')])).doubts).toEqual([
    'The entering average of "Ann" is corrected from 116 to 161.',
  ]);
  expect(enteringOf(read(season, text('2,Owls,Ann,150,161')))).toEqual({ average: 116 });
});

test('scores that are bowled weeks early wait for their week', () => {
  const season = pairs(['1,Owls,Ann,150,150', '1,Owls,Cy,99,99', ...LARKS, '4,Owls,Ann,99,99']);
  expect(standings(season)).toMatchObject({
    through: 1,
    nextWeek: { week: 2 },
    doubts: [expect.stringContaining('Week 4 has scores that were bowled early')],
  });
  expect(standings(read(season, file('4,Larks,Bo,99,99'))).through).toBe(4);
});

test('a position round starts on lane 1 in a season that names no lanes', () => {
  const season = after(pairs(['1,Owls,Ann,99,99', '1,Owls,Cy,99,99', ...LARKS]), {
    type: 'add-week',
    positionRound: true,
    matches: [],
  });
  expect(weekResult(season, 2).matches).toMatchObject([
    { lanes: [1, 2], sides: [{ team: 'Larks' }, { team: 'Owls' }] },
  ]);
});

test('a line-up that no season could store is refused by its team and week', () => {
  const rows = Array.from({ length: 100 }, (_, i) => `1,Owls,B${i},99`);
  expect(() => imported([file(...rows)])).toThrow('"Owls" has more than 99 bowlers in week 1.');
});

test.each([
  [1, 'has 2 scores in game 1, but a team has 1 bowler.'],
  [3, 'has 2 scores in game 1, but a team has 3 bowlers.'],
])('a line-up that is not of %i gets a note', (teamSize, note) => {
  expect(standings(pairs(LARKS, { teamSize })).doubts).toContainEqual(
    expect.stringContaining(note),
  );
});
