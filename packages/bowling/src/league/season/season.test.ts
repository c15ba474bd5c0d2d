import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check, errorOf, mutationsOf } from '../../../test/arbitraries.js';
import { after, scores } from '../../../test/league.js';
import { limits } from '../../index.js';
import {
  changeSeason,
  createSeason,
  describeRules,
  formatScore,
  formatSeason,
  formatStandings,
  parseScore,
  parseSeason,
  renderWeeklySheet,
  replaySeason,
  seasonGames,
  seasonHistory,
  standings,
  undoSeason,
  usualLineup,
  usualRules,
  weekResult,
} from '../index.js';

const TEAMS = ['Owls', 'Larks', 'Wrens', 'Jays'];
const BOWLERS = [
  { name: 'Ann', team: 'Owls', entering: { average: 150 } },
  { name: 'Bo', team: 'Larks' },
  { name: 'Cy', team: 'Wrens' },
  { name: 'Di', team: 'Jays' },
  { name: 'Ed' },
];
const pairs = (...teams) => ({
  matches: [
    { teams: teams.slice(0, 2), lane: 5 },
    { teams: teams.slice(2), lane: 7 },
  ],
});
const WEEKS = [
  { date: '2026-09-08', ...pairs(...TEAMS) },
  pairs(...TEAMS),
  { positionRound: true, matches: [] },
  pairs(...TEAMS),
];
const start = (rules, more) =>
  createSeason({
    name: 'Singles',
    rules: { teamSize: 1, ...rules },
    teams: TEAMS,
    bowlers: BOWLERS,
    weeks: WEEKS,
    ...more,
  });
const night = (week, ...pins) => ({
  type: 'batch',
  actions: pins.map((each, i) => scores(week, TEAMS[i], [BOWLERS[i].name, each, each, each])),
});
const pointsOf = (season, options) =>
  standings(season, options).teams.map(({ name, points, lost }) => `${name} ${points}-${lost}`);
const lineOf = (season, week, team = 'Owls') =>
  weekResult(season, week)
    .matches.flatMap(({ sides }) => sides)
    .find((side) => side.team === team).lines[0];

describe('points', () => {
  test('a worked match: 163, 178 and 155 with 90% of 220 against three of 170', () => {
    const season = after(
      start(),
      scores(1, 'owls', ['ann', 163, 178, 155]),
      scores(1, 'Larks', ['Bo', 170, 170, 200]),
    );
    expect(weekResult(season, 1).matches).toMatchObject([
      {
        status: 'final',
        lanes: [5, 6],
        sides: [
          {
            lane: 5,
            scratch: 496,
            total: 685,
            points: 3,
            lost: 1,
            lines: [{ bowler: 'Ann', average: 150, handicap: 63 }],
            games: [{ total: 226, points: 1 }, { points: 1 }, { points: 0 }],
          },
          { lane: 6, total: 648, points: 1, lines: [{ average: 180, handicap: 36 }] },
        ],
      },
      { status: 'pending' },
    ]);
    expect(standings(season).bowlers).toMatchObject([
      { average: 165, handicap: 49, highSeriesWithHandicap: 685 },
      {},
      { average: null, handicap: null },
      {},
      { team: null },
    ]);
  });

  test('correcting a week puts every later handicap and point right, and undo puts them back', () => {
    const season = after(start(), night(1, 100, 150), night(2, 140, 170));
    const corrected = changeSeason(season, scores(1, 'Owls', ['Ann', 200, 200, 200]));
    expect([lineOf(season, 2).handicap, pointsOf(season)[0]]).toEqual([108, 'Larks 4-4']);
    expect([
      lineOf(corrected, 2).handicap,
      weekResult(corrected, 2).matches[0].sides[0].points,
    ]).toEqual([18, 0]);
    expect(undoSeason(corrected)).toEqual(season);
    expect(undoSeason(start())).toBeUndefined();
    expect(replaySeason(corrected, 2)).toEqual(replaySeason(season));
  });

  test('a postponed match waits in its week, and a half-entered one has no series yet', () => {
    const season = after(start({ handicap: null }), night(1, 150), night(2, 150, 140, 130, 120));
    expect(standings(season).outstanding).toEqual([
      { week: 1, teams: ['Owls', 'Larks'] },
      { week: 1, teams: ['Wrens', 'Jays'] },
    ]);
    const begun = changeSeason(season, scores(1, 'Larks', ['Bo', 160, 160]));
    expect([weekResult(begun, 1).matches[0].status, pointsOf(begun, { through: 1 })[0]]).toEqual([
      'partial',
      'Larks 2-0',
    ]);
  });

  test('a forfeit loses all, and its opponent bowls against its own average', () => {
    const forfeit = (team) => ({ ...scores(1, team), forfeit: true });
    const season = after(
      start(),
      scores(1, 'Owls', ['Ann', 140, 139, 141]),
      forfeit('Larks'),
      forfeit('Wrens'),
      forfeit('Jays'),
    );
    expect(pointsOf(season)).toEqual(['Owls 3-1', 'Jays 0-4', 'Larks 0-4', 'Wrens 0-4']);
    expect(standings(season).teams.map(({ rank }) => rank)).toEqual([1, 2, 2, 2]);
  });

  test('teams may meet a new opponent in each game', () => {
    const weeks = [
      {
        matches: [
          { teams: ['Owls', 'Larks'], games: [1] },
          { teams: ['Owls', 'Wrens'], games: [2] },
        ],
      },
    ];
    const season = after(
      start({ handicap: null, points: { series: 0 } }, { weeks }),
      night(1, 150, 140, 160),
    );
    expect(pointsOf(season)).toEqual(['Wrens 1-0', 'Owls 1-1', 'Larks 0-1', 'Jays 0-0']);
    expect(standings(season)).toMatchObject({
      doubts: [expect.stringContaining('"Owls" has scores but no opponent')],
      teams: [{}, { pins: 450, highSeries: 450 }, {}, {}],
    });
    expect(seasonGames(season).slice(0, 3)).toMatchObject([
      { opponent: 'Larks' },
      { opponent: 'Owls' },
      { opponent: 'Wrens', gameNumber: 2 },
    ]);
    expect(
      weekResult(after(season, scores(1, 'Owls', ['Ann', 99, 99])), 1).unmatched.map(
        ({ team }) => team,
      ),
    ).toEqual(['Larks', 'Wrens']);
    expect(renderWeeklySheet(season)).toContain('(no opponent)');
    expect(renderWeeklySheet(season, { through: 0 })).toContain('<td>2</td>');
  });

  test('a game with too few scores raises a doubt, unless the team forfeits', () => {
    const short = scores(1, 'Owls', ['Ann', 150, 150], ['Ed', 99]);
    const doubtsOf = (action) => standings(after(start({ teamSize: 2 }), action)).doubts;
    expect(doubtsOf(short)).toEqual([
      expect.stringContaining('"Owls" has 1 score in game 2, but a team has 2 bowlers'),
    ]);
    expect(doubtsOf({ ...short, forfeit: true })).toEqual([]);
  });

  test('a bye that wins all the points waits until its week has begun', () => {
    const season = start({ bye: 'all' }, { weeks: [{ matches: [{ teams: ['Jays'] }] }] });
    expect(pointsOf(season, { through: 1 })[0]).toBe('Jays 0-0');
    const begun = after(season, scores(1, 'Owls', ['Ann', null, 99]));
    expect(standings(begun)).toMatchObject({
      teams: [{ name: 'Jays', points: 4 }, { pins: 99 }, {}, {}],
    });
    expect(seasonGames(after(season, scores(1, 'Jays', ['Di', 99])))).toMatchObject([
      { opponent: 'BYE' },
    ]);
    expect(usualLineup(begun)).toEqual({ teamSize: 1, games: 1 });
  });

  test('duels go by the order of the lines, and a bowler with nobody to face wins', () => {
    const rules = { handicap: null, games: 1, points: { game: 0, series: 0, duel: 1 } };
    const season = after(
      start(rules),
      scores(1, 'Owls', ['Ann', 150]),
      scores(1, 'Larks', ['Bo', 140], ['Ed', 99]),
      scores(1, 'Wrens', ['Cy', 99], ['Ed', 99]),
      scores(1, 'Jays', ['Di', 98]),
    );
    expect(pointsOf(season)).toEqual(['Wrens 2-0', 'Larks 1-1', 'Owls 1-1', 'Jays 0-2']);
    expect(standings(season).doubts).toEqual([
      'In week 1, "Larks" has 2 scores in game 1, but a team has 1 bowler. They all count.',
    ]);
  });
});

describe('handicaps and blind scores', () => {
  test.each([
    [{}, [{ blind: 140 }], 'Cy', { average: 150, handicap: 63 }],
    [{}, ['blind'], 'Cy', { average: 120, games: [{ pins: 120, unbowled: 'blind' }] }],
    [{ blind: { score: 135 } }, [{ blind: 130 }], undefined, { bowler: null, average: 130 }],
    [{}, [{ vacant: 100 }], 'Ann', { average: 100, handicap: 108 }],
    [{}, ['vacant', 200], 'Ann', { average: 150, scratch: 200 }],
  ])('under %j, %j for %s', (rules, games, bowler, expected) => {
    expect(lineOf(after(start(rules), scores(1, 'Owls', { bowler, games })), 1)).toMatchObject(
      expected,
    );
  });

  test('a recorded handicap is used, except in a scratch league', () => {
    const entered = scores(1, 'Owls', { bowler: 'Ann', handicap: 7, games: [150] });
    expect(
      [start(), start({ handicap: null })].map((season) => lineOf(after(season, entered), 1).total),
    ).toEqual([157, 150]);
  });

  test('an entering average with its games is carried on, and drops out of the last games', () => {
    const bowlers = [{ name: 'Ann', entering: { average: 150, games: 30 } }];
    const roster = (rules) =>
      standings(after(start(rules, { bowlers }), scores(1, 'Owls', ['Ann', 181]))).bowlers;
    expect(roster()).toMatchObject([{ average: 151, handicap: 62, games: 1 }]);
    expect(roster({ handicap: { lastGames: 2 } })).toMatchObject([{ average: 151, handicap: 49 }]);
  });

  test('blind and vacancy scores are in no highs but the team’s', () => {
    const { highs, bowlers } = standings(
      after(
        start({ teamSize: 2 }),
        scores(1, 'Owls', ['Ann', 100, 'blind'], ['Vacant 2', 'vacant', 'vacant']),
        scores(1, 'Larks', ['Bo', 100], ['Ed', null, 90], ['Cy', 'blind']),
      ),
    );
    expect(highs.season.bowlers.highSeries).toEqual([
      { name: 'Ann', pins: 100 },
      { name: 'Bo', pins: 100 },
      { name: 'Ed', pins: 90 },
    ]);
    expect(highs.week.teams.highSeries[0]).toEqual({ name: 'Owls', pins: 480 });
    expect(bowlers[0]).toMatchObject({ games: 1, average: 100 });
  });
});

describe('position rounds and halves', () => {
  const teamsIn = (season, week) =>
    weekResult(season, week).matches.map(({ sides }) =>
      sides.map(({ team, lane }) => `${team} ${lane}`).join(),
    );
  const before = after(
    start({ handicap: null }),
    night(1, 100, 150, 160, 110),
    night(2, 100, 150, 160, 110),
  );

  test('first meets second, and a correction no longer changes that once they have bowled', () => {
    const paired = ['Wrens 5,Larks 6', 'Jays 7,Owls 8'];
    const correction = night(1, 300);
    expect(teamsIn(before, 3)).toEqual(paired);
    expect(standings(before).nextWeek).toMatchObject({ week: 3, positionRound: true });
    expect(teamsIn(after(before, correction), 3)).not.toEqual(paired);
    const bowled = after(before, scores(3, 'Jays', ['Di', 99]));
    expect(teamsIn(after(bowled, correction), 3)).toEqual(paired);
    expect(undoSeason(bowled)).toEqual(before);
  });

  test('position rounds in a row are paired alike until one is bowled', () => {
    const weeks = [1, 2].map(() => ({ positionRound: true, matches: [] }));
    expect(teamsIn(start({}, { weeks, teams: ['B', 'A', 'C'], bowlers: [] }), 2)).toEqual([
      'A 1,B 2',
      'C 3',
    ]);
  });

  test('each half has its own standings, which pair its position rounds', () => {
    const season = after(
      before,
      { type: 'league', rules: { splitAfter: [9, 1, 1] } },
      night(2, 200, 150, 100, 110),
    );
    const { parts, teams } = standings(season);
    expect(parts.map(({ from, to, teams }) => [from, to, teams[0].name, teams[0].points])).toEqual([
      [1, 1, 'Wrens', 4],
      [2, 4, 'Owls', 4],
    ]);
    expect(teams[0]).toMatchObject({ points: 4, lost: 4, share: 0.5 });
    expect(standings(season, { through: 1 }).parts).toHaveLength(1);
    expect(teamsIn(season, 3)[0]).toBe('Owls 5,Jays 6');
    expect(formatStandings(season)).toContain(
      '\r\n2 to 4,1,Owls,4,0,100,600,600,3,200,200,600\r\n',
    );
    expect(renderWeeklySheet(season)).toContain('Weeks 1 to 1 were won by Wrens, with 4 points.');
    expect(renderWeeklySheet(season, { through: 1 })).not.toContain('Season won');
  });
});

describe('actions', () => {
  const season = after(start(), night(1, 150, 140), scores(2, 'Owls', ['Ed', 99]));
  const stateAfter = (...actions) => replaySeason(after(season, ...actions));

  test('a renamed team or bowler keeps every score, and remembers the old name', () => {
    const renamed = after(
      season,
      { type: 'rename-team', team: 'owls', name: 'Hawks' },
      { type: 'edit-bowler', bowler: 'Ann', name: 'Ann Lee', entering: null, id: '17' },
      { type: 'edit-bowler', bowler: 'Bo', name: 'BO', team: null },
    );
    const { teams, bowlers, weeks } = replaySeason(renamed);
    expect([teams[0], ...bowlers.slice(0, 2)]).toEqual([
      { name: 'Hawks', formerNames: ['Owls'] },
      { name: 'Ann Lee', team: 'Hawks', id: '17', formerNames: ['Ann'] },
      { name: 'BO' },
    ]);
    expect([weeks[0].matches[0].teams, weeks[0].lineups[0]]).toEqual([
      ['Hawks', 'Larks'],
      { team: 'Hawks', lines: [{ bowler: 'Ann Lee', games: [150, 150, 150] }] },
    ]);
  });

  test('merged bowlers have one average', () => {
    const merged = after(
      season,
      { type: 'edit-bowler', bowler: 'Ed', name: 'Eddy' },
      { type: 'merge-bowlers', bowler: 'Eddy', into: 'Ann' },
    );
    expect(standings(merged).bowlers).toMatchObject([
      { name: 'Ann', games: 4, pins: 549 },
      {},
      {},
      {},
    ]);
    expect(replaySeason(merged).bowlers[0].formerNames).toEqual(['Ed', 'Eddy']);
  });

  test('a team that leaves gives byes, and its bowlers become substitutes', () => {
    const { weeks, bowlers } = stateAfter({ type: 'remove-team', team: 'Jays' });
    expect([weeks[0].matches[1], bowlers[3]]).toEqual([
      { teams: ['Wrens'], lane: 7 },
      { name: 'Di' },
    ]);
    expect(
      stateAfter({ type: 'remove-team', team: 'Jays' }, { type: 'remove-team', team: 'Wrens' })
        .weeks[0].matches,
    ).toHaveLength(1);
  });

  test('weeks can be added, changed and planned anew', () => {
    const { weeks } = stateAfter(
      { type: 'schedule', from: 3, weeks: [] },
      { type: 'add-week', label: 'Finals', matches: [] },
      { type: 'add-week', week: 1, matches: [] },
      { type: 'edit-week', week: 2, date: null, positionRound: true },
    );
    expect(
      weeks.map(({ date, label, positionRound, lineups }) => [
        date ?? label ?? positionRound,
        lineups.length,
      ]),
    ).toEqual([
      [undefined, 0],
      [true, 2],
      [undefined, 1],
      ['Finals', 0],
    ]);
  });

  test('rules change one at a time', () => {
    const { rules, name } = stateAfter(
      { type: 'league', rules: { handicap: null, points: { duel: 1 } } },
      { type: 'league', name: 'New' },
      { type: 'league', rules: { handicap: { max: 50 }, variant: 'duckpin' } },
    );
    expect([name, rules.points, rules.handicap]).toEqual([
      'New',
      { game: 1, series: 1, duel: 1 },
      { ...usualRules.handicap, max: 50 },
    ]);
  });

  test.each([
    [scores(5, 'Owls'), 'There is no week 5; the season has 4.'],
    [scores(1, 'Hawks'), 'There is no team "Hawks". The teams are "Owls", "Larks"'],
    [scores(1, 'Owls', ['Zed', 99]), '"Zed" is not on the roster.'],
    [scores(1, 'Owls', ['Ann', 301]), 'Week 1, Owls: 301 is more than the 300 of a perfect game.'],
    [scores(1, 'Owls', ['Vacant', 99]), 'the score of 99 has no bowler'],
    [
      scores(1, 'Owls', ['Ann', 99], ['Ann', null, 98], ['ann', 97]),
      '"Ann" has two scores in game 1',
    ],
    [scores(1, 'Owls', ['Ann', '150']), 'action.lines[0].games[0] must be 0 to 450 pins'],
    [{ type: 'add-team', name: 'OWLS' }, 'There is a team called "Owls" already.'],
    [{ type: 'add-team', name: ' . ' }, 'must be a name'],
    [{ type: 'add-bowler', name: 'Vacant' }, 'stands for an empty place'],
    [{ type: 'edit-bowler', bowler: 'Ed', name: 'Ann' }, 'Merge the two'],
    [{ type: 'merge-bowlers', bowler: 'Ann', into: 'ann' }, 'the same bowler'],
    [{ type: 'remove-team', team: 'Owls' }, '"Owls" has scores in week 1'],
    [{ type: 'remove-bowler', bowler: 'Ed' }, '"Ed" has scores in week 2'],
    [{ type: 'schedule', weeks: [] }, 'Week 2 has scores'],
    [{ type: 'add-week', week: 9, matches: [] }, 'There is no week 8'],
    [{ type: 'add-week', date: 'soon', matches: [] }, 'a date such as'],
    [
      { type: 'edit-week', week: 1, ...pairs('Owls', 'Larks', 'Owls', 'Jays') },
      '"Owls" would bowl two matches at once in week 1',
    ],
    [
      {
        type: 'edit-week',
        week: 1,
        matches: [{ teams: ['Owls'], games: [1] }, { teams: ['Owls'] }],
      },
      'two matches at once',
    ],
    [{ type: 'edit-week', week: 1, matches: [{ teams: ['Owls'], games: [] }] }, 'has no games'],
    [{ type: 'league', rules: { points: { game: 0.1 } } }, 'in steps of 0.25'],
  ])('%j is refused', (action, cause) => {
    expect(errorOf(() => changeSeason(season, action))).toMatchObject({
      code: 'invalid-action',
      message: expect.stringContaining(cause),
    });
  });

  test('so are a variant that the scores do not fit, and a week that is not there', () => {
    const fivePin = after(start({ variant: 'five-pin' }), scores(1, 'Owls', ['Ann', 400]));
    expect(
      errorOf(() => changeSeason(fivePin, { type: 'league', rules: { variant: 'ten-pin' } }))
        .message,
    ).toContain('400 is more than');
    expect(errorOf(() => standings(season, { through: 5 })).code).toBe('unknown-night');
    expect(errorOf(() => createSeason({ bowlers: BOWLERS }))).toMatchObject({
      code: 'invalid-setup',
      message: 'There is no team "Owls".',
    });
  });

  test('limits are refused by name', () => {
    const full = createSeason({
      teams: Array.from({ length: limits.seasonTeams }, (_, i) => `T${i}`),
      weeks: Array(limits.seasonWeeks).fill({ matches: [] }),
    });
    const busy = { ...start(), actions: Array(limits.actions).fill({ type: 'league' }) };
    for (const [from, action] of [
      [full, { type: 'add-team', name: 'More' }],
      [full, { type: 'add-week', matches: [] }],
      [busy, { type: 'league' }],
    ])
      expect(errorOf(() => changeSeason(from, action)).code).toBe('limit-exceeded');
  });

  test('the history says what each action did, and what a corrected score was', () => {
    const actions = [
      scores(
        1,
        'Owls',
        { bowler: 'Ann', handicap: 5, games: [150, 155, 'blind'] },
        { games: [null, 'vacant'] },
      ),
      scores(1, 'Owls', ['Ann', 150, 155, 'blind']),
      scores(1, 'Owls', ['Ann', 150, 155, 'blind']),
      { ...scores(1, 'Jays'), forfeit: true },
      scores(1, 'Jays'),
      {
        type: 'batch',
        note: 'Tidied.',
        actions: [
          { type: 'add-team', name: 'Hawks' },
          { type: 'rename-team', team: 'Hawks', name: 'Kites' },
          { type: 'remove-team', team: 'Kites' },
        ],
      },
      { type: 'batch', actions: [] },
      ...[{ name: 'New' }, { rules: {} }, {}].map((fields) => ({ type: 'league', ...fields })),
      ...[{ name: 'Fay', team: 'Owls' }, { name: 'Gus' }].map((fields) => ({
        type: 'add-bowler',
        ...fields,
      })),
      ...[{ id: '1' }, { name: 'Faye' }].map((fields) => ({
        type: 'edit-bowler',
        bowler: 'Fay',
        ...fields,
      })),
      { type: 'merge-bowlers', bowler: 'Faye', into: 'Gus' },
      { type: 'remove-bowler', bowler: 'Gus' },
      { type: 'schedule', from: 3, weeks: [] },
      ...[{}, { week: 3 }].map((fields) => ({ type: 'add-week', matches: [], ...fields })),
      ...[{ matches: [] }, { label: 'Last' }].map((fields) => ({
        type: 'edit-week',
        week: 3,
        ...fields,
      })),
    ];
    const history = seasonHistory(after(season, ...actions)).slice(2);
    expect(history[0]).toMatchObject({
      isCorrection: true,
      details: [
        'Week 1, Owls: game 2 of Ann was corrected from 150 to 155.',
        'Week 1, Owls: game 3 of Ann was corrected from 150 to blind.',
        'Week 1, Owls: scores were entered.',
      ],
    });
    expect(history.slice(1).map(({ summary }) => summary)).toEqual([
      'Week 1, Owls: the handicap of Ann, 5, was taken out.',
      'Week 1, Owls: no score changed.',
      'Week 1, Jays: the team forfeited.',
      'Week 1, Jays: the forfeit was taken back.',
      'Tidied.',
      'Nothing changed.',
      'The league was named New.',
      "The league's rules were changed.",
      'The league was named as before.',
      'Fay joined Owls.',
      'Gus joined as a substitute.',
      'The roster was changed for Fay.',
      'Fay was renamed Faye.',
      'Faye was merged into Gus.',
      'Gus left the roster.',
      'The schedule was set from week 3 on.',
      'A week was added.',
      'Week 3 was added.',
      'Week 3 was paired.',
      'The plan of week 3 was changed.',
    ]);
    expect(seasonHistory(after(start(), { type: 'schedule', weeks: [] }))[0].summary).toContain(
      'from week 1 on',
    );
  });
});

test.each([
  [' 163 ', 163, '163'],
  ['', null, ''],
  ['0', null, ''],
  ['B', 'blind', 'b'],
  ['140a', { blind: 140 }, 'b140'],
  ['vacant', 'vacant', 'v'],
  ['v120', { vacant: 120 }, 'v120'],
])('a secretary types %j for %j', (text, score, written) => {
  expect([parseScore(text), formatScore(score), parseScore(written)]).toEqual([
    score,
    written,
    score,
  ]);
});

test('a slip in a typed score is refused', () => {
  for (const text of ['301', '1x0', 'b400', '-5'])
    expect(errorOf(() => parseScore(text)).code).toBe('invalid-score');
  expect(parseScore('410', 'five-pin')).toBe(410);
});

describe('the stored form', () => {
  const sample = readFileSync(new URL('../../../test/season-1.json', import.meta.url), 'utf8');

  test('version 1 keeps opening, with every kind of action', () => {
    const season = parseSeason(sample);
    const types = season.actions
      .flatMap((action) => [action, ...(action.actions ?? [])])
      .map(({ type }) => type);
    expect(new Set(types).size).toBe(13);
    expect(pointsOf(season)).toEqual(['Hawks 6-2', 'Larks 2-2', 'Wrens 0-4']);
    expect(JSON.parse(formatSeason(season))).toEqual(JSON.parse(sample));
  });

  test('a batch keeps its source', () => {
    const season = after(start(), { ...night(1, 150), source: 'sheet 7' });
    expect(parseSeason(formatSeason(season)).actions[0].source).toBe('sheet 7');
  });

  test('a season that was edited is replayed, and one that is ours cannot be edited', () => {
    const season = after(start(), night(1, 150));
    expect(() => (season.actions[0].actions[0].week = 9)).toThrow(TypeError);
    expect(
      standings({ ...season, rules: { ...season.rules, handicap: null } }).bowlers[0].handicap,
    ).toBe(0);
    expect(changeSeason({ ...season, savedAt: '2030-01-01T00:00:00Z' }, night(2)).savedAt).toBe(
      '2030-01-01T00:00:00Z',
    );
    expect(errorOf(() => formatSeason({ ...season, actions: [night(9, 99)] }))).toMatchObject({
      code: 'illegal-action',
      path: '$.actions[0].actions[0]',
    });
    expect(errorOf(() => formatSeason({ ...season, savedAt: 'today' })).path).toBe('$.savedAt');
    expect(
      errorOf(() => standings({ ...season, setup: { ...season.setup, teams: [] } })),
    ).toMatchObject({ code: 'invalid-save', path: '$.setup' });
  });

  test('a mutated one gives a sheet or a BowlingError', () => {
    const text = formatSeason(parseSeason(sample));
    check(
      [mutationsOf(text, [...'0129",:{}[]aO'])],
      (mutated) => void errorOf(() => renderWeeklySheet(parseSeason(mutated))),
    );
  });
});

describe('the weekly sheet', () => {
  const textOf = (html) =>
    html
      .replace(/<style>.*<\/style>/s, '')
      .replace(/(<[^>]*>)+/g, ' ')
      .replace(/ +/g, ' ');
  const season = after(
    start(),
    night(1, 150, 140, 130),
    night(2, 170, 140),
    scores(2, 'Wrens', ['Ed', 99, 'blind', 98]),
    { ...scores(2, 'Jays'), forfeit: true },
  );

  test('has the standings, the results, next week, the highs and the rosters', () => {
    const text = textOf(renderWeeklySheet(season));
    for (const part of [
      'Singles Week 2 of 4 Standings',
      '1 Owls 8 0 100.0 960 1,338 160 170 510',
      'Still to be bowled: week 1, Wrens v Jays.',
      'Results: Week 2 Lane Team Game 1 Game 2 Game 3 Total Won 5 Owls 233 233 233 699 4',
      '7 Wrens (unopposed) 208 197 207 612 4 8 Jays (forfeit) 0',
      'Next: Week 3 Lanes Teams 5–6 Owls v Wrens',
      'Bowler series with handicap Name Pins Ann 699 Bo 636',
      'Substitutes Bowler Games Pins Avg Hdcp High game High series Ed 2 197 98 109 99 197',
      'Points: 1 a game, 1 for the series. Handicap: 90% of 220.',
    ])
      expect(text).toContain(part);
    expect(textOf(renderWeeklySheet(season, { through: 1 }))).toMatch(
      /Week 1 of 4 · 2026-09-08.*8 Jays \(not bowled\)/,
    );
  });

  test('shows byes, and no more of the matches that are missing than fit', () => {
    const weeks = Array(14).fill({
      matches: [{ teams: ['Owls', 'Larks'] }, { teams: ['Wrens'], lane: 4 }, { teams: ['Jays'] }],
    });
    const text = textOf(
      renderWeeklySheet(after(start({ games: 1 }, { weeks }), scores(13, 'Wrens', ['Cy', 99]))),
    );
    for (const part of [
      '; and 1 more.',
      'Team Pins Won',
      '4 Wrens (bye) 207 2',
      'Jays (bye, not bowled)',
      '3–4 Wrens (bye)',
    ])
      expect(text).toContain(part);
  });

  test('is one page in which names stay text', () => {
    const name = '</title><script>alert("\u202e")</script>';
    const html = renderWeeklySheet(
      createSeason({ name, teams: [name], bowlers: [{ name, team: name }] }),
    );
    expect(html).not.toMatch(/<script|\u202e|src=|href=|url\(/);
    expect(textOf(renderWeeklySheet(createSeason()))).toContain('League Before week 1 Points');
    expect(formatStandings(createSeason({ teams: ['=1'] }))).toContain('\r\n1,"\'=1",0,0,,0');
  });

  test('names every rule that changes a handicap or a point', () => {
    const rules = (changes) => describeRules(createSeason({ rules: changes }).rules);
    expect(rules({ points: { game: 0, series: 0 }, handicap: null })).toBe(
      'Points: none. Handicap: none.',
    );
    expect(
      rules({ points: { duel: 0.5 }, handicap: { max: 50, negative: true, lastGames: 9 } }),
    ).toBe(
      'Points: 1 a game, 1 for the series, 0.5 a duel. Handicap: 90% of 220, at most 50, negative above it, from the last 9 games.',
    );
  });
});
