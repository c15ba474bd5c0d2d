// Goes through a season week by week. Nothing is stored between calls, so a correction in one week
// puts every later handicap and point right.
import { ranked } from '../ranks.js';
import { BestScores, sidesByTeam } from './bests.js';
import { Averages } from './handicaps.js';
import { pairOf } from './lanes.js';
import { resultOf, unmatchedSide, type Turnout } from './points.js';
import type { Side, TeamStanding, WeekResult } from './results.js';
import type { Lineup, Match, SeasonState } from './state.js';

/** The games that each team has bowled outside its matches. */
function unmatchedIn(matches: readonly Match[], turnouts: ReadonlyMap<string, Turnout>): Side[] {
  const whole = new Set(matches.flatMap(({ teams, games }) => (games ? [] : teams)));
  return [...turnouts].flatMap(([team, turnout]) => {
    if (whole.has(team)) return [];
    const covered = matches.flatMap(({ teams, games }) => (teams.includes(team) ? games! : []));
    const bowled = turnout.lines.flatMap(({ games }) =>
      games.flatMap((game, i) => (game ? i + 1 : [])),
    );
    const rest = bowled.filter((number) => !covered.includes(number));
    return rest.length > 0 ? unmatchedSide(team, turnout, rest) : [];
  });
}

/** The results of a season's first weeks. */
export class Results {
  readonly weeks: WeekResult[] = [];
  readonly averages: Averages;
  readonly #state: SeasonState;
  /** The last pairing by the standings, which holds until another week has scores. */
  #paired: { from: number; matches: Match[] } | undefined;

  constructor(state: SeasonState, through: number) {
    this.#state = state;
    this.averages = new Averages(state);
    for (const { lineups } of state.weeks.slice(0, through)) {
      this.weeks.push(this.next(lineups));
      if (lineups.length > 0) this.#paired = undefined;
    }
  }

  /** The week that follows, with these line-ups. */
  next(lineups: readonly Lineup[]): WeekResult {
    const { weeks, rules } = this.#state;
    const { date = null, label = null, positionRound = false } = weeks[this.weeks.length]!;
    const matches = this.pairings();
    const lines = this.averages.bowl(lineups);
    const turnouts = new Map(
      lineups.map(({ team, forfeit = false }, i) => [team, { lines: lines[i]!, forfeit }]),
    );
    return {
      week: this.weeks.length + 1,
      date,
      label,
      positionRound,
      matches: matches.map((match) => resultOf(match, turnouts, rules)),
      unmatched: unmatchedIn(matches, turnouts),
    };
  }

  /** The matches of the week that follows. In a position round, first meets second, and so on. */
  pairings(): readonly Match[] {
    const { weeks, rules } = this.#state;
    const { positionRound, matches } = weeks[this.weeks.length]!;
    if (!positionRound || matches.length > 0) return matches;
    const from = rules.splitAfter.findLast((week) => week < this.weeks.length) ?? 0;
    if (this.#paired?.from === from) return this.#paired.matches;
    const lanes = weeks.flatMap((week) => week.matches.flatMap(({ lane }) => lane ?? []));
    const firstLane = pairOf(lanes.reduce((a, b) => Math.min(a, b), lanes[0] ?? 1));
    const order = teamStandings(this.#state, this.weeks.slice(from)).map(({ name }) => name);
    const pairs = order.flatMap((_, i) =>
      i % 2 === 0 ? { teams: order.slice(i, i + 2) as [string], lane: firstLane + i } : [],
    );
    this.#paired = { from, matches: pairs };
    return pairs;
  }
}

export const pairingsOf = (state: SeasonState, week: number): readonly Match[] =>
  new Results(state, week - 1).pairings();

/** The teams by their points in some weeks, and then by their pins. */
export function teamStandings(
  state: SeasonState,
  weeks: readonly WeekResult[],
  bests = new BestScores(weeks),
): TeamStanding[] {
  const totals = new Map(
    state.teams.map(({ name }) => [
      name,
      { name, points: 0, lost: 0, pins: 0, pinsWithHandicap: 0, games: 0 },
    ]),
  );
  for (const week of weeks) {
    for (const [team, sides] of sidesByTeam(week)) {
      const total = totals.get(team)!;
      for (const side of sides) {
        total.points += side.points;
        total.lost += side.lost;
        total.pins += side.scratch;
        total.pinsWithHandicap += side.total;
        total.games += side.games.length;
      }
    }
  }
  return ranked([...totals.values()], (a, b) => b.points - a.points || b.pins - a.pins).map(
    ([line, rank]) => {
      const { name, points, lost, pins, pinsWithHandicap, games } = line;
      const share = points + lost > 0 ? points / (points + lost) : null;
      const average = games > 0 ? Math.floor(pins / games) : 0;
      return {
        rank,
        name,
        points,
        lost,
        share,
        pins,
        pinsWithHandicap,
        games,
        average,
        ...bests.teams.of(name),
      };
    },
  );
}
