// Averages and handicaps as the weeks go by, and the scores that nobody bowled.
import { gapFilled, sum } from '../averages.js';
import type { EnteringAverage } from '../entry.js';
import type { GameResult, LineResult } from './results.js';
import type { LeagueRules } from './rules.js';
import { partsOf } from './score.js';
import type { Line, Lineup, Score, SeasonState } from './state.js';

export function handicapFor(average: number, { handicap }: LeagueRules): number {
  if (!handicap) return 0;
  const pins = Math.min(gapFilled(average, handicap), handicap.max ?? Infinity);
  return handicap.negative ? pins : Math.max(0, pins);
}

/** The games that a bowler has bowled so far. */
export class Average {
  readonly games: number[] = [];
  pins = 0;
  readonly #entering: EnteringAverage | undefined;

  constructor(entering: EnteringAverage | undefined) {
    this.#entering = entering;
  }

  add(pins: number): void {
    this.games.push(pins);
    this.pins += pins;
  }

  /** Over the latest `count` games. Entering games come before all those bowled here. */
  over(count: number): number | undefined {
    const { length } = this.games;
    if (length === 0) return this.#entering?.average;
    if (count <= length) return Math.floor(sum(this.games.slice(-count)) / count);
    const { average = 0, games = 0 } = this.#entering ?? {};
    const carried = Math.min(games, count - length);
    return Math.floor((this.pins + average * carried) / (length + carried));
  }

  /** The average that sets the next handicap, unless the bowler's first night has to. */
  forHandicap({ enteringHolds, handicap }: LeagueRules): number | undefined {
    const { average, games = 0 } = this.#entering ?? {};
    const holds = average !== undefined && games === 0 && this.games.length < enteringHolds;
    return holds ? average : this.over(handicap?.lastGames ?? Infinity);
  }
}

const isBowled = (score: Score) => typeof score === 'number';

const isVacancy = (score: Score) => score !== null && partsOf(score).unbowled === 'vacant';

/**
 * A line has one handicap, and a vacancy's is not its bowler's. So where a bowler's line has both,
 * its vacancy scores go to a line of their own, after all the others.
 */
function withVacanciesApart(lineup: Lineup): Lineup {
  const isMixed = ({ games, handicap }: Line) =>
    handicap === undefined &&
    games.some((score) => !isBowled(score) && isVacancy(score)) &&
    games.some((score) => score !== null && !isVacancy(score));
  const mixed = lineup.lines.filter(isMixed);
  if (mixed.length === 0) return lineup;
  const only = ({ games }: Line, vacancies: boolean) =>
    games.map((score) => (isVacancy(score) === vacancies ? score : null));
  const lines = [
    ...lineup.lines.map((line) => (isMixed(line) ? { ...line, games: only(line, false) } : line)),
    ...mixed.map((line) => ({ position: line.position, games: only(line, true) })),
  ];
  return { ...lineup, lines };
}

/** Every bowler's average, moved on a week at a time. */
export class Averages {
  readonly #byBowler: Map<string | undefined, Average>;
  readonly #rules: LeagueRules;

  constructor({ bowlers, rules }: SeasonState) {
    this.#byBowler = new Map(bowlers.map(({ name, entering }) => [name, new Average(entering)]));
    this.#rules = rules;
  }

  of(bowler: string): Average {
    return this.#byBowler.get(bowler)!;
  }

  /** Works out a week's lines from the weeks before, and then counts its games. */
  bowl(entered: readonly Lineup[]): LineResult[][] {
    const lineups = entered.map(withVacanciesApart);
    const [rules, byBowler] = [this.#rules, this.#byBowler];
    const before = lineups.map(({ lines }) =>
      lines.map(({ bowler }) => byBowler.get(bowler)?.forHandicap(rules)),
    );
    for (const { lines } of lineups) {
      for (const { bowler, games } of lines)
        for (const score of games) if (isBowled(score)) byBowler.get(bowler)!.add(score);
    }
    // A bowler who had no average now has that of this night alone.
    return lineups.map(({ lines }, i) =>
      lines.map((line, j) =>
        this.#workOut(line, before[i]![j] ?? byBowler.get(line.bowler)?.over(Infinity)),
      ),
    );
  }

  /** For somebody with no average at all, the one that their blind or vacancy score stands for. */
  #standIn(games: readonly Score[]): number {
    const { blind, vacancy } = this.#rules;
    const { unbowled, total } = partsOf(games.find((score) => score !== null)!);
    if (unbowled === 'vacant') return total ?? vacancy;
    if ('score' in blind) return total ?? blind.score;
    return total === undefined ? vacancy : total + blind.less;
  }

  #gameOf(score: Score, average: number | undefined): GameResult | null {
    if (score === null) return null;
    if (isBowled(score)) return { pins: score, unbowled: null };
    const { blind, vacancy } = this.#rules;
    const { unbowled, total } = partsOf(score);
    let pins = vacancy;
    if (unbowled === 'blind' && 'score' in blind) pins = blind.score;
    else if (unbowled === 'blind' && 'less' in blind && average !== undefined)
      pins = Math.max(0, average - blind.less);
    return { pins: total ?? pins, unbowled: unbowled! };
  }

  #workOut(line: Line, own: number | undefined): LineResult {
    const rules = this.#rules;
    const games = line.games.map((score) => this.#gameOf(score, own));
    const isVacant = games.every((game) => game === null || game.unbowled === 'vacant');
    const average = own === undefined || isVacant ? this.#standIn(line.games) : own;
    const handicap = rules.handicap ? (line.handicap ?? handicapFor(average, rules)) : 0;
    let [scratch, total] = [0, 0];
    for (const game of games) {
      if (!game) continue;
      scratch += game.pins;
      total += game.pins + handicap;
    }
    const bowler = this.#byBowler.has(line.bowler) ? line.bowler! : null;
    return { bowler, position: line.position ?? null, average, handicap, games, scratch, total };
  }
}
