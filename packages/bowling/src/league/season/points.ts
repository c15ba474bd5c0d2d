// Who wins what in a match.
import { sum } from '../averages.js';
import { pairOf } from './lanes.js';
import { hasBegun, linesIn, longestOf, placesOf } from './places.js';
import type { LineResult, MatchResult, Side } from './results.js';
import type { LeagueRules } from './rules.js';
import type { Match } from './state.js';

/** A team's week, worked out. */
export interface Turnout {
  readonly lines: readonly LineResult[];
  readonly forfeit: boolean;
}

/** A team's game, while its points are counted. */
interface Game {
  readonly number: number;
  /** The lines that have a score in it. */
  readonly lines: readonly LineResult[];
  readonly scratch: number;
  readonly handicap: number;
  points: number;
}

type Duellist = readonly [place: number, total: number];

const pinsIn = (line: LineResult, { number }: Game) => line.games[number - 1]!.pins;
const totalOf = ({ scratch, handicap }: Game) => scratch + handicap;

/** 1 for a win, a half for a tie and 0 for a loss. */
const outcome = (own: number, other: number) => (Math.sign(own - other) + 1) / 2;

/** One team in a match, while its points are counted. */
class Contestant {
  readonly games: Game[] = [];
  readonly forfeit: boolean;
  readonly #team: string;
  readonly #lines: readonly LineResult[];
  #places: ReadonlyMap<LineResult, number> | undefined;
  #won = 0;
  #atStake = 0;

  constructor(
    team: string,
    turnout: Turnout | undefined,
    numbers: Match['games'],
    { teamSize }: LeagueRules,
  ) {
    const { lines: all = [], forfeit = false } = turnout ?? {};
    this.#team = team;
    this.#lines = all;
    this.forfeit = forfeit;
    for (let number = 1, longest = longestOf(all); number <= longest; number++) {
      const lines = linesIn(all, number);
      if (lines.length === 0 || numbers?.includes(number) === false) continue;
      if (!hasBegun(all, number, teamSize)) continue;
      let [scratch, handicap] = [0, 0];
      for (const line of lines) {
        scratch += line.games[number - 1]!.pins;
        handicap += line.handicap;
      }
      this.games.push({ number, lines, scratch, handicap, points: 0 });
    }
  }

  /** Gives it a share, from 0 to 1, of some points. */
  award(points: number, share: number, game?: Game): void {
    this.#won += points * share;
    this.#atStake += points;
    if (game) game.points += points * share;
  }

  /** A game's scores with handicap, each after its place, in the order of the places. */
  duellists(game: Game): Duellist[] {
    const places = (this.#places ??= placesOf(this.#lines));
    return game.lines
      .map((line): Duellist => [places.get(line)!, pinsIn(line, game) + line.handicap])
      .sort(([a], [b]) => a - b);
  }

  get atStake(): number {
    return this.#atStake;
  }

  side(lane: number | undefined): Side {
    const games = this.games.map((game) => {
      const { number, scratch, handicap, points } = game;
      return { number, scratch, handicap, total: totalOf(game), points };
    });
    return {
      team: this.#team,
      lane: lane ?? null,
      forfeit: this.forfeit,
      lines: this.#lines,
      games,
      scratch: sum(games.map(({ scratch }) => scratch)),
      total: sum(games.map(({ total }) => total)),
      points: this.#won,
      lost: this.#atStake - this.#won,
    };
  }
}

/** Each duel's outcome for the first team. A bowler with nobody to face wins. */
function duels(one: readonly Duellist[], other: readonly Duellist[]): number[] {
  // Line-ups of one size meet in their order, however each numbers its places.
  if (one.length === other.length) return one.map(([, total], i) => outcome(total, other[i]![1]));
  const [own, others] = [new Map(one), new Map(other)];
  return Array.from(new Set([...own.keys(), ...others.keys()]), (place) =>
    outcome(own.get(place) ?? -Infinity, others.get(place) ?? -Infinity),
  );
}

const statusOf = (bowled: number, due: number): MatchResult['status'] =>
  bowled === 0 ? 'pending' : bowled < due ? 'partial' : 'final';

function meet(home: Contestant, away: Contestant, due: number, { points }: LeagueRules) {
  const both = home.games.flatMap((game) => {
    const other = away.games.find(({ number }) => number === game.number);
    return other ? [[game, other] as const] : [];
  });
  const award = (worth: number, share: number, game?: Game, other?: Game) => {
    home.award(worth, share, game);
    away.award(worth, 1 - share, other);
  };
  let margin = 0;
  for (const [game, other] of both) {
    award(points.game, outcome(totalOf(game), totalOf(other)), game, other);
    if (points.duel > 0)
      for (const share of duels(home.duellists(game), away.duellists(other)))
        award(points.duel, share, game, other);
    margin += totalOf(game) - totalOf(other);
  }
  const status = statusOf(both.length, Math.max(due, home.games.length, away.games.length));
  if (status === 'final') award(points.series, outcome(margin, 0));
  return status;
}

const allPoints = (due: number, { points, teamSize }: LeagueRules) =>
  due * (points.game + teamSize * points.duel) + points.series;

/** A team with no opponent. `isUnderWay` says whether anybody has bowled that week. */
function bowlAlone(team: Contestant, due: number, rules: LeagueRules, isUnderWay: boolean) {
  const { bye, points } = rules;
  if (typeof bye === 'string') {
    if (isUnderWay && bye === 'all') team.award(allPoints(due, rules), 1);
    return isUnderWay ? 'final' : 'pending';
  }
  let margin = 0;
  for (const game of team.games) {
    const margins = game.lines.map((line) => pinsIn(line, game) - line.average + bye.within);
    team.award(points.game, Number(sum(margins) >= 0), game);
    for (const own of margins) team.award(points.duel, Number(own >= 0), game);
    margin += sum(margins);
  }
  const status = statusOf(team.games.length, due);
  if (status === 'final') team.award(points.series, Number(margin >= 0));
  return status;
}

const isWeekUnderWay = (turnouts: ReadonlyMap<string, Turnout>, rules: LeagueRules) =>
  [...turnouts].some(
    ([team, turnout]) =>
      turnout.forfeit || new Contestant(team, turnout, undefined, rules).games.length > 0,
  );

export function resultOf(
  match: Match,
  turnouts: ReadonlyMap<string, Turnout>,
  rules: LeagueRules,
): MatchResult {
  const due = match.games?.length ?? rules.games;
  const teams = match.teams.map(
    (team) => new Contestant(team, turnouts.get(team), match.games, rules),
  );
  const [first, second] = teams.filter(({ forfeit }) => !forfeit);
  let status: MatchResult['status'] = 'final';
  if (first)
    status = second
      ? meet(first, second, due, rules)
      : bowlAlone(first, due, rules, isWeekUnderWay(turnouts, rules));
  for (const team of teams)
    if (team.forfeit) team.award(Math.max(first?.atStake ?? 0, allPoints(due, rules)), 0);
  const sides = teams.map((team, i) =>
    team.side(match.lane === undefined ? undefined : match.lane + i),
  );
  const lane = match.lane && (sides.length === 1 ? pairOf(match.lane) : match.lane);
  return { sides, lanes: lane ? [lane, lane + 1] : null, games: match.games ?? null, status };
}

/** A team's pins in games that are in no match. */
export const unmatchedSide = (
  team: string,
  turnout: Turnout,
  games: Match['games'],
  rules: LeagueRules,
): Side => new Contestant(team, turnout, games, rules).side(undefined);
