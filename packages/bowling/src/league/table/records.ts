// What the table keeps of a bowler and of a team, as the nights go by.
import { gapFilled, sum, type Formula } from '../averages.js';
import type { EnteringAverage } from '../entry.js';
import { ranked } from '../ranks.js';
import { StatisticsCounter } from '../statistics.js';
import type { BowlerStanding, Series, Standing } from './table.js';

const TREND_LENGTH = 12;

/** A standing before it has its rank, and the exact average that will decide it. */
interface Contender<Line> {
  readonly name: string;
  readonly line: Omit<Line, 'rank'>;
  readonly merit: number;
}

/** The games of a series that its bowler bowled. */
export interface Bowled {
  readonly team: string | undefined;
  readonly games: readonly number[];
  readonly handicap: number | undefined;
}

export class BowlerRecord {
  readonly name: string;
  readonly statistics = new StatisticsCounter();
  readonly #formula: Formula;
  readonly #teams = new Set<string>();
  #games = 0;
  #pins = 0;
  #highGame = 0;
  #highSeries = 0;
  #highGameWithHandicap = 0;
  #highSeriesWithHandicap = 0;
  #latest: Series | undefined;
  /** The averages of the last series, as a ring. */
  readonly #trend: number[] = [];
  #seriesCount = 0;
  /** What was carried into the first season, which stays in the average of all. */
  #carried: EnteringAverage | undefined;
  #season: string | undefined;
  #seasonGames = 0;
  #seasonPins = 0;
  #seasonAverage: number | undefined;

  constructor(name: string, formula: Formula) {
    this.name = name;
    this.#formula = formula;
  }

  isIn(season: string): boolean {
    return this.#season === season;
  }

  /** Handicaps start afresh in each season. */
  start(season: string, entering: EnteringAverage | undefined): void {
    if (this.#season === undefined) this.#carried = entering;
    this.#season = season;
    this.#seasonGames = entering?.games ?? 0;
    this.#seasonPins = this.#seasonGames * (entering?.average ?? 0);
    this.#seasonAverage = entering?.average;
  }

  #handicap(average: number): number {
    return Math.max(0, gapFilled(average, this.#formula));
  }

  addNight(night: string, all: readonly Bowled[], keep?: (series: Series) => void): void {
    let [count, pins] = [0, 0];
    for (const { games } of all) {
      count += games.length;
      pins += sum(games);
    }
    const earned = this.#handicap(this.#seasonAverage ?? Math.floor(pins / count));
    this.#games += count;
    this.#pins += pins;
    this.#seasonGames += count;
    this.#seasonPins += pins;
    const average = (this.#seasonAverage = Math.floor(this.#seasonPins / this.#seasonGames));
    for (const { team, games, handicap = earned } of all) {
      const scratch = all.length === 1 ? pins : sum(games);
      const total = scratch + handicap * games.length;
      const series = { bowler: this.name, team, night, games, scratch, handicap, total, average };
      this.#addSeries(series);
      keep?.(series);
    }
  }

  #addSeries(series: Series): void {
    const { team, games, scratch, handicap, total } = series;
    let best = 0;
    for (const game of games) best = Math.max(best, game);
    this.#highGame = Math.max(this.#highGame, best);
    this.#highSeries = Math.max(this.#highSeries, scratch);
    this.#highGameWithHandicap = Math.max(this.#highGameWithHandicap, best + handicap);
    this.#highSeriesWithHandicap = Math.max(this.#highSeriesWithHandicap, total);
    if (team !== undefined && team !== this.#latest?.team) this.#teams.add(team);
    this.#trend[this.#seriesCount++ % TREND_LENGTH] = Math.floor(scratch / games.length);
    this.#latest = series;
  }

  contender(): Contender<BowlerStanding> {
    const latest = this.#latest!;
    const { average = 0, games = 0 } = this.#carried ?? {};
    const merit = (this.#pins + average * games) / (this.#games + games);
    const oldest = this.#seriesCount % TREND_LENGTH;
    const line = {
      name: this.name,
      teams: [...this.#teams],
      games: this.#games,
      pins: this.#pins,
      average: Math.floor(merit),
      handicap: this.#handicap(latest.average),
      highGame: this.#highGame,
      highSeries: this.#highSeries,
      highGameWithHandicap: this.#highGameWithHandicap,
      highSeriesWithHandicap: this.#highSeriesWithHandicap,
      latest,
      trend:
        this.#seriesCount === 1
          ? latest.games.slice(-TREND_LENGTH)
          : [...this.#trend.slice(oldest), ...this.#trend.slice(0, oldest)],
      statistics: this.statistics.statistics(),
    };
    return { name: this.name, line, merit };
  }
}

export class TeamRecord {
  readonly #name: string;
  #games = 0;
  #pins = 0;
  #highGame = 0;
  #highSeries = 0;
  /** Tonight's pins, for each series and each game in it. Only a night with no date has several. */
  #tonight: number[][] = [];
  /** Tonight's scores under names like Vacant, whose second series may be a second empty place. */
  #nameless: [repeat: number, game: number, pins: number][] = [];

  constructor(name: string) {
    this.#name = name;
  }

  add(repeat: number, game: number, pins: number, isNameless: boolean): void {
    this.#games++;
    this.#pins += pins;
    if (isNameless) this.#nameless.push([repeat, game, pins]);
    else this.#addPins(repeat, game, pins);
  }

  #addPins(repeat: number, game: number, pins: number): void {
    while (this.#tonight.length <= repeat) this.#tonight.push([]);
    const totals = this.#tonight[repeat]!;
    while (totals.length <= game) totals.push(0);
    totals[game]! += pins;
  }

  endNight(): void {
    const count = Math.max(1, this.#tonight.length);
    for (const [repeat, game, pins] of this.#nameless) this.#addPins(repeat % count, game, pins);
    for (const totals of this.#tonight) {
      for (const pins of totals) this.#highGame = Math.max(this.#highGame, pins);
      this.#highSeries = Math.max(this.#highSeries, sum(totals));
    }
    this.#tonight = [];
    this.#nameless = [];
  }

  contender(): Contender<Standing> {
    const merit = this.#pins / this.#games;
    const line = {
      name: this.#name,
      games: this.#games,
      pins: this.#pins,
      average: Math.floor(merit),
      highGame: this.#highGame,
      highSeries: this.#highSeries,
    };
    return { name: this.#name, line, merit };
  }
}

/** Standings by average. Those with too few games come last, and have no rank. */
export function byAverage<Line extends Standing>(
  contenders: readonly Contender<Line>[],
  minGames: number,
): Line[] {
  const qualifies = ({ line }: Contender<Line>) => Number(line.games >= minGames);
  return ranked(contenders, (a, b) => qualifies(b) - qualifies(a) || b.merit - a.merit).map(
    ([contender, rank]) =>
      ({ rank: qualifies(contender) ? rank : null, ...contender.line }) as Line,
  );
}
