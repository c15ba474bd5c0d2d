// Goes through a season week by week. Nothing is stored between calls, so a correction in one week
// puts every later handicap and point right.
import { Averages } from './handicaps.js';
import { pairOf } from './lanes.js';
import { withoutSurplus } from './places.js';
import { resultOf, unmatchedSide, type Turnout } from './points.js';
import type { Side, WeekResult } from './results.js';
import type { LeagueRules } from './rules.js';
import type { Lineup, Match, SeasonState } from './state.js';
import { sidesByTeam, TeamTable, type SidesByTeam } from './team-table.js';

/** The games that each team has bowled outside its matches. */
function unmatchedIn(
  matches: readonly Match[],
  turnouts: ReadonlyMap<string, Turnout>,
  rules: LeagueRules,
): Side[] {
  const whole = new Set(matches.flatMap(({ teams, games }) => (games ? [] : teams)));
  return [...turnouts].flatMap(([team, turnout]) => {
    if (whole.has(team)) return [];
    const covered = matches.flatMap(({ teams, games }) => (teams.includes(team) ? games! : []));
    const bowled = turnout.lines.flatMap(({ games }) =>
      games.flatMap((game, i) => (game ? i + 1 : [])),
    );
    const rest = bowled.filter((number) => !covered.includes(number));
    const side = unmatchedSide(team, turnout, rest, rules);
    return side.games.length > 0 ? side : [];
  });
}

function firstLaneOf({ weeks }: SeasonState): number {
  const lanes = weeks.flatMap((week) => week.matches.flatMap(({ lane }) => lane ?? []));
  return pairOf(lanes.reduce((a, b) => Math.min(a, b), lanes[0] ?? 1));
}

/** A season after its first weeks. */
export class Progress {
  readonly averages: Averages;
  /** The table of each part of the season that has begun. A season that is not split has one. */
  readonly parts: TeamTable[];
  readonly #state: SeasonState;
  #weeksDone = 0;
  #firstLane: number | undefined;

  /** Each of the weeks up to `through` is shown to `visit`. */
  constructor(
    state: SeasonState,
    through: number,
    visit?: (week: WeekResult, sides: SidesByTeam) => void,
  ) {
    this.#state = state;
    this.averages = new Averages(state);
    this.parts = [new TeamTable(state.teams)];
    for (; this.#weeksDone < through; this.#weeksDone++) {
      const week = this.next(state.weeks[this.#weeksDone]!.lineups);
      const sides = sidesByTeam(week);
      if (state.rules.splitAfter.includes(this.#weeksDone))
        this.parts.push(new TeamTable(state.teams));
      this.parts.at(-1)!.add(sides);
      visit?.(week, sides);
    }
  }

  /** The week that follows, with these line-ups. Their games join the averages. */
  next(lineups: readonly Lineup[]): WeekResult {
    const { weeks, rules } = this.#state;
    const { date = null, label = null, positionRound = false } = weeks[this.#weeksDone]!;
    const matches = this.pairings();
    const lines = withoutSurplus(this.averages.bowl(lineups), rules.teamSize);
    const turnouts = new Map(
      lineups.map(({ team, forfeit = false }, i) => [team, { lines: lines[i]!, forfeit }]),
    );
    return {
      week: this.#weeksDone + 1,
      date,
      label,
      positionRound,
      matches: matches.map((match) => resultOf(match, turnouts, rules)),
      unmatched: unmatchedIn(matches, turnouts, rules),
    };
  }

  /** The matches of the week that follows. In a position round, first meets second, and so on. */
  pairings(): readonly Match[] {
    const { positionRound, matches } = this.#state.weeks[this.#weeksDone]!;
    if (!positionRound || matches.length > 0) return matches;
    const firstLane = (this.#firstLane ??= firstLaneOf(this.#state));
    const order = this.parts
      .at(-1)!
      .standings()
      .map(({ name }) => name);
    return order.flatMap((_, i) =>
      i % 2 === 0 ? { teams: order.slice(i, i + 2) as [string], lane: firstLane + i } : [],
    );
  }
}
