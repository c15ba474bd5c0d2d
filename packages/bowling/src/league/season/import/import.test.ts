import { describe, expect, test } from 'vitest';
import { errorOf } from '../../../../test/arbitraries.js';
import { after, imported, scores, sourcesOf } from '../../../../test/league.js';
import {
  changeSeason,
  createSeason,
  formatGames,
  importRoster,
  importScores,
  readRoster,
  replaySeason,
  seasonGames,
  seasonHistory,
  standings,
  undoSeason,
  usualLineup,
} from '../../index.js';

const table =
  (header) =>
  (...rows) =>
    [header, ...rows].join('\n');
const weekly = table('Week,Team,Bowler,Game 1,Game 2');
const preview = (files, season = createSeason(), options = undefined) =>
  importScores(season, sourcesOf(files), options);
const faultsOf = (...args) => preview(...args).faults.map(({ error }) => error.message);
const weeksOf = (season) => replaySeason(season).weeks;
const withRoster = (text, season = createSeason()) =>
  changeSeason(season, importRoster(season, readRoster(text)).action);

describe('scores', () => {
  const first = weekly('1,Owls,Ann,150,160', '1,Larks,Bo,140,130');
  const season = imported([first]);

  test('an import says what it would add and change, and is one step to undo', () => {
    const text = weekly('1,Owls,Ann,150,166', '1,Larks,Bo,140,130', '3,Wrens,Cy,99,');
    const found = preview([{ name: 'b.csv', text }], season);
    expect(found).toMatchObject({
      added: 1,
      known: 3,
      corrected: 1,
      newTeams: ['Wrens'],
      newBowlers: ['Cy'],
    });
    expect(found.verdicts[0][1]).toMatchObject({
      verdict: 'correction',
      entry: { total: 166 },
      earlier: { total: 160 },
    });
    const later = changeSeason(season, found.action);
    expect(seasonHistory(later).at(-1)).toMatchObject({
      summary: 'Scores were imported from b.csv.',
      details: expect.arrayContaining([
        'Week 1, Owls: game 2 of Ann was corrected from 160 to 166.',
      ]),
    });
    expect([weeksOf(later).length, undoSeason(later)]).toEqual([3, season]);
    expect(preview([first], season).action).toBeUndefined();
  });

  test('a league of two needs no opponents, and its line-up is that of its scores', () => {
    expect(weeksOf(season)[0].matches).toEqual([{ teams: ['Larks', 'Owls'] }]);
    expect([
      usualLineup(season),
      usualLineup(
        after(createSeason({ teams: ['A'], weeks: [{ matches: [] }] }), {
          ...scores(1, 'A'),
          forfeit: true,
        }),
      ),
    ]).toEqual([
      { teamSize: 1, games: 2 },
      { teamSize: 4, games: 3 },
    ]);
  });

  test('a file may go on using a name that has been changed', () => {
    const renamed = after(
      season,
      { type: 'rename-team', team: 'Owls', name: 'Hawks' },
      { type: 'edit-bowler', bowler: 'Ann', name: 'Ann Lee' },
    );
    expect(preview([first], renamed)).toMatchObject({ action: undefined, known: 4 });
  });

  test('a row with no team bowls for that of the roster, and an average is taken where there is none', () => {
    const { bowlers, weeks } = replaySeason(
      imported(['Week,Bowler,Score,Book avg\n2,Ann,99,150'], season),
    );
    expect([bowlers[0].entering, weeks[1].lineups[0].team]).toEqual([{ average: 150 }, 'Owls']);
  });

  test('a vacancy that was typed is the one in the file, whatever that calls it', () => {
    const typed = after(season, {
      ...scores(1, 'Owls', ['Ann', 150, 160], { games: [{ vacant: 120 }] }, { games: ['blind'] }),
      forfeit: true,
    });
    expect(
      preview([weekly('1,Owls,Vacant 3,120,', '1,Owls,Absent,b,', '1,Owls,Ann,150,160')], typed)
        .action,
    ).toBeUndefined();
    expect(
      weeksOf(imported([weekly('1,Owls,Ann,151,160')], typed))[0].lineups.at(-1),
    ).toMatchObject({ forfeit: true, lines: { length: 3 } });
    expect(seasonGames(typed).map(({ bowler }) => bowler)).toEqual([
      'Bo',
      'Bo',
      'Ann',
      'Ann',
      'Vacant',
      'Absent',
    ]);
  });

  test('a game of 0 that was bowled stays when its line-up is corrected', () => {
    const gutters = after(season, scores(1, 'Owls', ['Ann', 150, 0]));
    expect(
      weeksOf(imported([weekly('1,Owls,Ann,151,0')], gutters))[0].lineups.at(-1).lines[0].games,
    ).toEqual([151, 0]);
  });

  test('two places of one name are two, and weeks that only have vacancies are not bowled yet', () => {
    const text = weekly(
      '1,Owls,Ann,150,160',
      '1,Owls,Vacant,120,120',
      '1,Owls,Vacant,120,120',
      '2,Owls,Vacant,120,120',
      '2,Owls,Ann,0,0',
    );
    const once = imported([text]);
    expect([standings(once).teams[0].pins, standings(once).through]).toEqual([790, 1]);
    expect(preview([text], once).action).toBeUndefined();
  });

  test.each([
    ['Week,Team,Score\n1,Owls,99', 'The row has no bowler.'],
    ['Week,Bowler,Score\n1,Cy,99', 'The row has no team.'],
    [
      'Week,Team,Bowler,Score,Variant\n1,Owls,Ann,99,duckpin',
      'This game is duckpin, in a league of ten-pin.',
    ],
    [weekly('0,Owls,Ann,99'), "A season's weeks are numbered from 1 to 1000, not 0."],
    [weekly('1,Owls,Ann,1x'), 'is not a score'],
    ['Team,Bowler,Score\nOwls,Ann,99', 'Say which week its file is for.'],
  ])('%j has no place in a season', (text, cause) => {
    expect(faultsOf([text], season)).toEqual([expect.stringContaining(cause)]);
  });

  test('nor has a score that its game cannot make, or a series without end', () => {
    const entries = [{ night: '1', team: 'Owls', bowler: 'Ann', total: 400 }];
    expect(importScores(season, [{ entries }]).faults[0].error.message).toBe(
      '400 is more than the 300 of a perfect game.',
    );
    expect(errorOf(() => preview([`Team,Bowler,Score\n${'Owls,Ann,99\n'.repeat(100)}`])).code).toBe(
      'limit-exceeded',
    );
  });

  test('of several seasons, one has to be chosen', () => {
    const text = 'Season,Week,Team,Bowler,Score\n2025,1,Owls,Ann,150\n2026,1,Owls,Ann,160';
    expect(errorOf(() => preview([text]))).toMatchObject({
      code: 'mixed-seasons',
      message: 'There are 2 seasons here: "2025", "2026". Choose one.',
    });
    expect(standings(imported([text], createSeason(), { season: '2026' })).teams[0].pins).toBe(160);
  });
});

describe('weeks', () => {
  const on = (...dates) =>
    ['Date,Team,Bowler,Score', ...dates.map((date) => `${date},Owls,Ann,99`)].join('\n');
  const datesOf = (season) =>
    weeksOf(season).map(({ date, label, lineups }) => `${date ?? label ?? ''}:${lineups.length}`);
  const planned = (...dates) =>
    createSeason({ weeks: dates.map((date) => ({ date, matches: [] })) });

  test('dates find their weeks, or take the next free ones', () => {
    expect(datesOf(imported([on('9/15/2026')], planned('2026-09-08', '2026-09-15')))).toEqual([
      '2026-09-08:0',
      '2026-09-15:1',
    ]);
    expect(
      datesOf(imported([on('2026-09-15', '2026-09-08')], planned(undefined, undefined, undefined))),
    ).toEqual(['2026-09-08:1', '2026-09-15:1', ':0']);
  });

  test('a date between the weeks of a schedule needs its week, and then does not move that week', () => {
    const season = planned('2026-09-08', '2026-09-15');
    expect(faultsOf([on('2026-09-12')], season)).toEqual([
      'No week of the season is on "2026-09-12". Give the row its week.',
    ]);
    expect(
      datesOf(imported(['Week,Date,Team,Bowler,Score\n2,2026-09-12,Owls,Ann,99'], season)),
    ).toEqual(['2026-09-08:0', '2026-09-15:1']);
    expect(
      faultsOf(['Week,Date,Team,Bowler,Score\n1,2026-09-12,Owls,Ann,99', on('2026-09-01')]),
    ).toHaveLength(1);
  });

  test('a date that could be either is kept as written, until a later file settles it', () => {
    const season = imported([on('5/1/2026')]);
    expect(datesOf(season)).toEqual(['5/1/2026:1']);
    expect(datesOf(imported([on('5/1/2026', '19/1/2026')], season))).toEqual([
      '2026-01-05:1',
      '2026-01-19:1',
    ]);
    expect(preview([on('1/12/2026', '2/2/2026')])).toMatchObject({
      action: undefined,
      questions: [{ code: 'ambiguous-dates' }],
    });
  });

  test('files without nights are weeks by their labels, or the week that they are said to be', () => {
    const file = (night) => ({ night, text: 'Team,Bowler,Score\nOwls,Ann,99' });
    const season = imported([file('a.csv'), file('b.csv')], planned(undefined));
    expect(datesOf(imported([file('A.csv'), file('4')], season))).toEqual([
      'a.csv:1',
      'b.csv:1',
      ':0',
      ':1',
    ]);
    expect(datesOf(imported([file(undefined)]))).toEqual([':1']);
  });
});

describe('matches', () => {
  const met = table('Week,Team,Opponent,Lane,Bowler,Game #,Score');
  const row = (team, opponent = '', lane = '', game = 1) =>
    `1,${team},${opponent},${lane},${team}1,${game},99`;
  const matchesOf = (rows, season) => weeksOf(imported([met(...rows)], season))[0].matches;
  const scheduled = createSeason({
    teams: [...'ABCD'],
    weeks: [
      {
        matches: [
          { teams: ['B', 'A'], lane: 1 },
          { teams: ['C', 'D'], lane: 3 },
        ],
      },
    ],
  });

  test('come from opponents or from pairs of lanes, where a team alone has a bye', () => {
    expect(
      matchesOf([
        row('A', '', 8),
        row('B', '', 7),
        row('C', 'D'),
        row('D', '', 1),
        row('E', '', 4),
        row('F', 'Bye'),
        row('G', 'H', '9-10'),
        row('H', 'G', '9-10'),
      ]),
    ).toEqual([
      { teams: ['F'] },
      { teams: ['D', 'C'], lane: 1 },
      { teams: ['E'], lane: 4 },
      { teams: ['B', 'A'], lane: 7 },
      { teams: ['G', 'H'], lane: 9 },
    ]);
  });

  test('a team that was alone on its pair meets the one that comes later', () => {
    const first = imported([met(row('A', '', 2, 2), row('C', 'Bye'), row('D', '', 5))]);
    expect(matchesOf([row('B', '', 1, 2)], first)).toEqual([
      { teams: ['C'] },
      { teams: ['B', 'A'], lane: 1 },
      { teams: ['D'], lane: 5 },
    ]);
  });

  test('overrule the schedule, except for a team that bowled alone', () => {
    expect(matchesOf([row('A', 'B'), row('C', '', 9)], scheduled)).toEqual(
      weeksOf(scheduled)[0].matches,
    );
    expect(matchesOf([row('A', 'C')], scheduled)).toEqual([{ teams: ['A', 'C'] }]);
  });

  test('may change with each game, also when the games come one at a time', () => {
    const games = [
      [row('A', 'B'), row('B', 'A')],
      [row('A', 'C', '', 2), row('C', 'A', '', 2)],
      [row('A', 'B', '', 3), row('B', 'A', '', 3)],
    ];
    const expected = [
      { teams: ['A', 'B'], games: [1, 3] },
      { teams: ['A', 'C'], games: [2] },
    ];
    expect(matchesOf(games.flat())).toEqual(expected);
    const season = games.reduce((now, rows) => imported([met(...rows)], now), createSeason());
    expect(weeksOf(season)[0].matches).toEqual(expected);
    expect(preview([formatGames(seasonGames(season))], season)).toMatchObject({
      known: 6,
      added: 0,
      corrected: 0,
    });
  });

  test.each([
    [[row('A', 'B'), row('B', 'C'), row('C', 'B')]],
    [[row('A', 'A'), row('B'), row('C')]],
    [[row('A', '', 1), row('B', '', 2), row('C', '', 2)]],
  ])('that contradict each other are left out, with a doubt: %j', (rows) => {
    expect(matchesOf(rows)).toEqual([]);
    expect(preview([met(...rows)]).doubts).toEqual([
      'In week 1, the rows do not agree on whom "A" met.',
    ]);
  });
});

describe('a roster', () => {
  const roster = table('Team,Bowler,Average,ID');
  const names = (season) => replaySeason(season).bowlers.map(({ name }) => name);

  test('adds and changes, and leaves what it does not speak of', () => {
    const season = withRoster(roster('Owls,Ann,150', 'Owls,Bo,140', ',Cy'));
    const found = importRoster(
      season,
      readRoster(roster('OWLS,ann,', 'Larks,Bo,145,7', 'Larks,Di')),
    );
    expect(found).toMatchObject({
      newTeams: ['Larks'],
      newBowlers: ['Di'],
      changedBowlers: ['Bo'],
    });
    expect(replaySeason(changeSeason(season, found.action)).bowlers.slice(0, 2)).toEqual([
      { name: 'Ann', team: 'Owls', entering: { average: 150 } },
      { name: 'Bo', team: 'Larks', id: '7', entering: { average: 145 } },
    ]);
  });

  test.each([
    [
      ['Owls,Ann', 'Larks,Ann', ',Ann'],
      ['Ann (Owls)', 'Ann (Larks)', 'Ann (substitute)'],
    ],
    [
      ['Owls,Ann,,17', 'Larks,Ann,,18'],
      ['Ann (17)', 'Ann (18)'],
    ],
  ])('%j tells namesakes apart, also in scores', (rows, expected) => {
    const season = withRoster(roster(...rows));
    expect(names(season)).toEqual(expected);
    expect(importRoster(season, readRoster(roster(...rows))).action).toBeUndefined();
    const text = weekly('1,Owls,Ann,150', '1,Larks,Ann,99', '1,Jays,Ann,98');
    expect(standings(imported([text], season)).bowlers.slice(0, 2)).toMatchObject([
      { pins: 150 },
      { pins: 99 },
    ]);
    expect(faultsOf([text], season)).toEqual([
      expect.stringContaining(`The row may mean "${expected[0]}" or "${expected[1]}"`),
    ]);
  });

  test('another ID on another team is another bowler, and on the same team is not', () => {
    const withId = table('Week,Team,Bowler,ID,Score');
    const season = imported([withId('1,Owls,Ann,17,99')]);
    expect(names(imported([withId('2,Owls,Ann,2,99')], season))).toEqual(['Ann']);
    expect(names(imported([withId('2,Larks,Ann,18,99', '2,Jays,Ann,17,99')], season))).toEqual([
      'Ann',
      'Ann (18)',
    ]);
    expect(replaySeason(imported([withId('1,Owls,Ann,1,99', '2,Owls,Ann,2,99')])).bowlers).toEqual([
      { name: 'Ann', team: 'Owls' },
    ]);
  });
});
