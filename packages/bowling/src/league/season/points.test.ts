// Points and handicaps against a model that works each figure out afresh from the rules' own words.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../../test/arbitraries.js';
import { after } from '../../../test/league.js';
import { createSeason, makeSchedule, standings } from '../index.js';

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const GAMES = [0, 1, 2];

function modelOf(rules, entering, weeks, entered) {
  const bowledIn = (bowler, isCounted) =>
    entered
      .filter(({ week }) => isCounted(week))
      .sort((a, b) => a.week - b.week)
      .flatMap(({ lines }) =>
        lines.filter((line) => line.bowler === bowler).flatMap(({ games }) => games),
      )
      .filter((score) => typeof score === 'number');
  const mean = (games) => Math.floor(total(games) / games.length);

  function averageOf(bowler, week) {
    if (bowler === undefined) return rules.vacancy;
    const before = bowledIn(bowler, (other) => other < week);
    if (entering[bowler] && (before.length < rules.enteringHolds || before.length === 0))
      return entering[bowler];
    if (before.length > 0) return mean(before.slice(-(rules.handicap?.lastGames ?? before.length)));
    const tonight = bowledIn(bowler, (other) => other === week);
    return tonight.length > 0 ? mean(tonight) : undefined;
  }
  function handicapOf(average) {
    if (!rules.handicap) return 0;
    const { basis, percent, max, negative } = rules.handicap;
    const pins = Number((BigInt(basis - average) * BigInt(percent)) / 100n);
    return Math.max(negative ? -Infinity : 0, Math.min(pins, max ?? Infinity));
  }
  /** Each position's score in a game. */
  const placesIn = ({ week, lines }, game) =>
    lines
      .filter(({ games }) => games[game] !== null)
      .sort((a, b) => a.position - b.position)
      .map(({ bowler, games }) => {
        const own = averageOf(bowler, week);
        const blind =
          rules.blind.score ?? (own === undefined ? rules.vacancy : own - rules.blind.less);
        const pins = { blind, vacant: rules.vacancy }[games[game]] ?? games[game];
        const average = own ?? blind;
        return { pins, average, total: pins + handicapOf(average) };
      });

  function pointsOf(own, other, isAlone, week) {
    const { game: forGame, series, duel } = rules.points;
    if (own?.forfeit) return 0;
    if (isAlone && rules.bye === 'all')
      return entered.some((lineup) => lineup.week === week) ? 3 * (forGame + 2 * duel) + series : 0;
    if (!own || (isAlone ? rules.bye === 'none' : !other)) return 0;
    const mine = GAMES.map((game) =>
      placesIn(own, game).map((place) => (isAlone ? place.pins : place.total)),
    );
    const theirs = GAMES.map((game) =>
      isAlone
        ? placesIn(own, game).map(({ average }) => average - rules.bye.within)
        : placesIn(other, game).map((place) => place.total),
    );
    const share = (a, b) => (a > b ? 1 : a < b ? 0 : isAlone ? 1 : 0.5);
    return (
      total(GAMES.map((game) => forGame * share(total(mine[game]), total(theirs[game])))) +
      total(
        GAMES.flatMap((game) => mine[game].map((pins, i) => duel * share(pins, theirs[game][i]))),
      ) +
      series * share(total(mine.flat()), total(theirs.flat()))
    );
  }

  return (team) => {
    const lineupOf = (name, week) =>
      entered.find((lineup) => lineup.team === name && lineup.week === week);
    const points = weeks.map(({ matches }, i) => {
      const opponent = matches
        .find(({ teams }) => teams.includes(team))
        .teams.find((name) => name !== team);
      const other = lineupOf(opponent, i + 1);
      return pointsOf(
        lineupOf(team, i + 1),
        other,
        opponent === undefined || other?.forfeit,
        i + 1,
      );
    });
    const places = entered
      .filter((lineup) => lineup.team === team)
      .flatMap((lineup) => GAMES.flatMap((game) => placesIn(lineup, game)));
    return {
      points: total(points),
      pins: total(places.map(({ pins }) => pins)),
      pinsWithHandicap: total(places.map((place) => place.total)),
    };
  };
}

const rulesOfLeagues = fc.record({
  teamSize: fc.constant(2),
  points: fc.record({ game: fc.nat(2), series: fc.nat(3), duel: fc.constantFrom(0, 0.5, 1) }),
  handicap: fc.option(
    fc.record({
      basis: fc.constantFrom(150, 200, 220),
      percent: fc.constantFrom(70, 90, 100),
      max: fc.constantFrom(null, 40),
      negative: fc.boolean(),
      lastGames: fc.constantFrom(null, 4),
    }),
  ),
  enteringHolds: fc.constantFrom(0, 3, 9),
  blind: fc.constantFrom({ less: 10 }, { less: 0 }, { score: 135 }),
  vacancy: fc.constantFrom(120, 140),
  bye: fc.constantFrom('all', 'none', { within: 10 }, { within: 0 }),
});

// Few scores, so that ties are common.
const pins = fc.constantFrom(130, 140, 150, 160, 187);
const place = fc.record({
  kind: fc.constantFrom('bowls', 'bowls', 'bowls', 'absent', 'late', 'vacant', 'replaced'),
  games: fc.tuple(pins, pins, pins),
});
const turnout = fc.record({
  kind: fc.constantFrom('bowls', 'bowls', 'bowls', 'bowls', 'bowls', 'postponed', 'forfeits'),
  places: fc.tuple(place, place),
  order: fc.nat(),
});

function linesOf(team, places) {
  return places.flatMap(({ kind, games: [a, b, c] }, position) => {
    const bowler = `${team}${position}`;
    return {
      bowls: [{ bowler, games: [a, b, c] }],
      absent: [{ bowler, games: ['blind', 'blind', 'blind'] }],
      late: [{ bowler, games: ['blind', b, c] }],
      vacant: [{ games: ['vacant', 'vacant', 'vacant'] }],
      replaced: [
        { bowler: `${bowler}s`, games: [null, b, c] },
        { bowler, games: [a, null, null] },
      ],
    }[kind].map((line) => ({ ...line, position }));
  });
}

test('points and pins are those of a naive model, in whatever order the scores are entered', () => {
  const turnouts = fc.array(turnout, { minLength: 25, maxLength: 25 });
  check(
    [rulesOfLeagues, fc.integer({ min: 2, max: 5 }), turnouts],
    (rules, count, all) => {
      const teams = [...'ABCDE'].slice(0, count);
      const entering = Object.fromEntries(teams.map((team, i) => [`${team}0`, 140 + 9 * i]));
      const bowlers = teams
        .flatMap((team) => ['0', '1', '0s', '1s'].map((end) => team + end))
        .map((name) => ({ name, entering: entering[name] && { average: entering[name] } }));
      const weeks = makeSchedule({ teams, weeks: 5 });
      const entered = all
        .map((one, i) => ({ ...one, week: (i % 5) + 1, team: teams[Math.floor(i / 5)] }))
        .filter(({ team, kind }) => team && kind !== 'postponed')
        .sort((a, b) => a.order - b.order)
        .map(({ week, team, kind, places }) => {
          const forfeit = kind === 'forfeits';
          return {
            type: 'scores',
            week,
            team,
            forfeit,
            lines: forfeit ? [] : linesOf(team, places),
          };
        });

      const table = standings(after(createSeason({ rules, teams, bowlers, weeks }), ...entered), {
        through: 5,
      });
      const model = modelOf(rules, entering, weeks, entered);
      const expected = teams.map((name) => ({ name, ...model(name) }));
      expect(table.teams).toMatchObject(
        expected.sort((a, b) => b.points - a.points || b.pins - a.pins),
      );
    },
    150,
  );
});
