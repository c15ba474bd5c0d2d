import { expect, test } from 'vitest';
import { errorOf } from '../../../test/arbitraries.js';
import { createSeason, formatSchedule, makeSchedule } from '../index.js';

const teamsOf = (count) => Array.from({ length: count }, (_, i) => `T${i}`);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

function checkFair(count, length) {
  const teams = teamsOf(count);
  const pairs = Math.ceil(count / 2);
  const weeks = makeSchedule({ teams, weeks: length });
  const lanes = Array.from({ length: pairs }, (_, i) => 2 * i + 1);
  for (const { matches } of weeks) {
    expect(matches.flatMap((match) => match.teams).sort()).toEqual(teams.toSorted());
    expect(matches.map(({ lane }) => lane)).toEqual(lanes);
  }
  const cycle = 2 * pairs - 1;
  for (const team of teams) {
    const own = weeks.map(({ matches }) => matches.find((match) => match.teams.includes(team)));
    const met = own.map((match) => match.teams.find((other) => other !== team));
    for (let start = 0; start < met.length; start += cycle) {
      const round = met.slice(start, start + cycle);
      expect(new Set(round).size).toBe(round.length);
    }
    // Of four teams that meet once, one has to stay on the same pair.
    expect(
      spread(lanes.map((lane) => own.filter((match) => match.lane === lane).length)),
    ).toBeLessThanOrEqual(count === 4 && !length ? 3 : 2);
    const contested = own.filter((match) => match.teams.length === 2);
    const onOdd = contested.filter((match) => match.teams[0] === team).length;
    expect(spread([onOdd, contested.length - onOdd])).toBeLessThanOrEqual(1);
  }
}

test.each(Array.from({ length: 47 }, (_, i) => i + 2))(
  '%i teams all meet before a rematch, and share the pairs and the odd lanes',
  (count) => {
    checkFair(count, undefined);
    checkFair(count, 32);
  },
);

test('position rounds do not use up a round, and holidays move the dates on', () => {
  const teams = teamsOf(4);
  const weeks = makeSchedule({
    teams,
    positionRounds: [2],
    firstLane: 9,
    start: 'Dec 15, 2026',
    skip: ['2026-12-22'],
  });
  expect(weeks.map(({ date }) => date)).toEqual([
    '2026-12-15',
    '2026-12-29',
    '2027-01-05',
    '2027-01-12',
  ]);
  expect(weeks[1]).toMatchObject({ positionRound: true, matches: [] });
  const matches = weeks.flatMap((week) => week.matches);
  expect(new Set(matches.map((match) => match.teams.toSorted().join())).size).toBe(6);
  expect(new Set(matches.map(({ lane }) => lane))).toEqual(new Set([9, 11]));
});

test.each([
  [{ teams: ['A'] }, 'at least 2 teams'],
  [{ teams: teamsOf(49) }, 'at most 48 teams'],
  [{ teams: ['Owls', 'owls'] }, 'a team called "Owls" already'],
  [{ teams: ['Owls', 'BYE'] }, 'stands for an empty place'],
  [{ firstLane: 2 }, 'must be odd'],
  [{ weeks: 3, positionRounds: [4] }, 'weeks from 1 to 3'],
  [{ start: '5/1/2026' }, 'a date such as 2026-09-08'],
  [{ start: '2026-02-30' }, 'a date such as 2026-09-08'],
  [{ skip: ['2026-12-22'] }, 'options.start must be a date'],
  [{ start: '2026-12-15', skip: ['2026-12-25'] }, 'a whole number of weeks after 2026-12-15'],
])('%j is refused', (options, cause) => {
  expect(errorOf(() => makeSchedule({ teams: ['A', 'B'], ...options })).message).toContain(cause);
});

test('a schedule as CSV has a row for each match', () => {
  const weeks = [
    { date: '2026-09-08', matches: [{ teams: ['A', 'B'], lane: 1 }, { teams: ['=C'] }] },
    { positionRound: true, label: 'Finals', matches: [] },
  ];
  const teams = ['A', 'B', '=C'];
  expect(formatSchedule(createSeason({ teams, weeks })).split('\r\n')).toEqual([
    '\ufeffWeek,Date,Lane,Team,Opponent,Note',
    '1,2026-09-08,1,A,B,',
    `1,2026-09-08,,"'=C",BYE,`,
    '2,,,,,"Finals, Position round"',
    '',
  ]);
  const rounds = [{ matches: [{ teams: ['A', 'B'], games: [1, 2] }] }];
  expect(formatSchedule(createSeason({ teams, weeks: rounds }))).toContain(
    'Games,Lane,Team,Opponent,Note\r\n1,,1 2,,A,B,',
  );
});
