// However a file's games arrive, they make the same season and the same averages.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../../test/arbitraries.js';
import { imported, leagueOf, sourcesOf } from '../../../test/league.js';
import {
  createSeason,
  formatGames,
  importScores,
  makeSchedule,
  reconcile,
  seasonGames,
  standings,
} from '../index.js';

const TEAMS = ['Owls', "O'Dea Jr.", 'Wrens', 'Jays'];
const WEEKS = makeSchedule({ teams: TEAMS, weeks: 4, start: '2026-12-15' });
const score = fc.constantFrom(140, 150, 150, 160, 173);

const layouts = fc.record({
  night: fc.constantFrom(['Week'], ['Date'], ['Week', 'Date']),
  meeting: fc.constantFrom(['Opponent'], ['Lane'], ['Opponent', 'Lane']),
  isWide: fc.boolean(),
  places: fc.array(
    fc.record({
      kind: fc.constantFrom('bowls', 'bowls', 'bowls', 'blind', 'vacant', 'substitute'),
      games: fc.tuple(score, score, score),
    }),
    { minLength: 32, maxLength: 32 },
  ),
});

/** A league's rows, as objects by their columns' titles. */
function rowsOf({ night, meeting, isWide, places }) {
  const unused = [...places];
  return WEEKS.flatMap(({ date, matches }, week) =>
    matches.flatMap(({ teams, lane }) =>
      teams.flatMap((Team, side) =>
        [1, 2].flatMap((Position) => {
          const { kind, games } = unused.pop();
          const all = { Week: week + 1, Date: date, Opponent: teams[1 - side], Lane: lane + side };
          const labels = {
            ...Object.fromEntries([...night, ...meeting].map((title) => [title, all[title]])),
            Team,
            Position,
            Bowler:
              { vacant: `Vacant ${Position}`, substitute: `Sub ${Position}` }[kind] ??
              `${Team} ${Position}`,
          };
          const cells = games.map((pins) => (kind === 'blind' ? `b${pins}` : pins));
          return isWide
            ? { ...labels, ...Object.fromEntries(cells.map((cell, i) => [`Game ${i + 1}`, cell])) }
            : cells.map((Score, i) => ({ ...labels, 'Game #': i + 1, Score }));
        }),
      ),
    ),
  );
}

const write = (rows, delimiter = ',') =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.join(delimiter))
    .join('\n');

const SPELLINGS = [
  (y, m, d) => `${Number(m)}/${Number(d)}/${y}`,
  (y, m, d) => `${d}.${m}.${y.slice(2)}`,
  (y, m, d) => `${Number(d)}-${m === '12' ? 'Dec' : 'Jan'}-${y.slice(2)}`,
];

function respelled(rows, pick) {
  const name = (text) => text.toUpperCase().replace("'", '’').replace('.', '').replace(' ', '  ');
  const changes = {
    Date: (iso) => SPELLINGS[pick % 3](...iso.split('-')),
    Week: (week) => `Wk 0${week}`,
    Team: name,
    Opponent: name,
    Bowler: name,
  };
  const respell = ([title, cell]) => [title.toLowerCase(), changes[title]?.(cell) ?? cell];
  return write(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(respell).reverse())),
    ';',
  );
}

/** The ways in which the same rows may arrive, each as a list of files. */
function arrivals(rows, keys, cuts) {
  const shuffled = rows
    .map((row, i) => [keys[i], row])
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);
  const [first, second] = cuts.map((cut) => 1 + (cut % (rows.length - 1))).sort((a, b) => a - b);
  const pieces = (all) =>
    [all.slice(0, first), all.slice(first, second), all.slice(second)]
      .filter((piece) => piece.length > 0)
      .map((piece) => write(piece));
  return {
    twice: [write(rows), write(rows)],
    'a longer copy': [write(rows.slice(0, first)), write(rows)],
    'joined to itself': [write([...rows, ...rows])],
    'in pieces': pieces(rows),
    'in pieces, the last first': pieces(rows).reverse(),
    shuffled: [write(shuffled)],
    'shuffled, in pieces': pieces(shuffled),
    respelled: [respelled(rows, first)],
    'again, respelled': [write(rows), respelled(shuffled, second)],
  };
}

const plain = (value) =>
  JSON.stringify(value).toUpperCase().replaceAll('’', "'").replace(/JR\./g, 'JR');
const sorted = (items) => items.map(plain).sort();

/** All that a season says, apart from spellings, the order of its lists and who is on whose roster. */
function essenceOf(season) {
  const { teams, bowlers, outstanding, weeks } = standings(season);
  const games = seasonGames(season).map((game) => ({ ...game, entering: undefined }));
  return {
    weeks,
    outstanding,
    teams: sorted(teams),
    bowlers: sorted(bowlers.map((line) => ({ ...line, team: null }))),
    games: sorted(games),
  };
}

function averagesOf(files) {
  const { counted, bowlers, teams, faults } = leagueOf(files).table();
  const figures = ({
    name,
    games,
    pins,
    handicap,
    highGame,
    highSeries,
    highSeriesWithHandicap,
  }) => [name, games, pins, handicap, highGame, highSeries, highSeriesWithHandicap];
  return { counted, faults, lines: sorted([...bowlers, ...teams].map(figures)) };
}

const keys = fc.array(fc.noBias(fc.nat(999)), { minLength: 96, maxLength: 96 });
const cuts = fc.tuple(fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999)));
const START = createSeason({ rules: { teamSize: 2, points: { duel: 1 } } });

test('a file gives the same season twice, in pieces, shuffled or respelled', () => {
  check(
    [layouts, keys, cuts].map((each) => fc.noShrink(each)),
    (layout, order, at) => {
      const rows = rowsOf(layout);
      const expected = essenceOf(imported([write(rows)], START));
      expect(expected.games).toHaveLength(96);
      expect(expected.outstanding).toEqual([]);
      for (const [way, files] of Object.entries(arrivals(rows, order, at))) {
        expect(essenceOf(imported(files, START)), way).toEqual(expected);
        const oneByOne = files.reduce((season, file) => imported([file], season), START);
        expect(essenceOf(oneByOne), `${way}, one by one`).toEqual(expected);
        expect(importScores(oneByOne, sourcesOf([write(rows)])).action, way).toBeUndefined();
      }
    },
    15,
  );
});

test('and the same averages', () => {
  check(
    [layouts, keys, cuts].map((each) => fc.noShrink(each)),
    (layout, order, at) => {
      const rows = rowsOf(layout);
      const expected = averagesOf([write(rows)]);
      expect(expected.counted).toBe(
        3 * layout.places.filter(({ kind }) => kind === 'bowls' || kind === 'substitute').length,
      );
      for (const [way, files] of Object.entries(arrivals(rows, order, at))) {
        expect(averagesOf(files), way).toEqual(expected);
        expect(averagesOf([formatGames(reconcile(sourcesOf(files)).games)]), way).toEqual(expected);
      }
    },
    15,
  );
});

test('a season that is written as a file reads back as the same season', () => {
  check(
    [layouts],
    (layout) => {
      const season = imported([write(rowsOf(layout))], START);
      expect(standings(imported([formatGames(seasonGames(season))], START)).teams).toEqual(
        standings(season).teams,
      );
    },
    15,
  );
});
