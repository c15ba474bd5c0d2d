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
  readonly pins: number;
  readonly best: number;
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
  /** It is overwritten, since a new one each night would outlive a collection and pile up. */
  readonly #latest: { -readonly [Key in keyof Series]: Series[Key] } & { games: number[] };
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
    this.#latest = {
      bowler: name,
      team: undefined,
      night: '',
      games: [],
      scratch: 0,
      handicap: 0,
      total: 0,
      average: 0,
    };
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
    let count = 0;
    let pins = 0;
    for (const series of all) {
      count += series.games.length;
      pins += series.pins;
    }
    const earned = this.#handicap(this.#seasonAverage ?? Math.floor(pins / count));
    this.#games += count;
    this.#pins += pins;
    this.#seasonGames += count;
    this.#seasonPins += pins;
    const latest = this.#latest;
    latest.night = night;
    latest.average = this.#seasonAverage = Math.floor(this.#seasonPins / this.#seasonGames);
    for (const series of all) {
      this.#addSeries(series, series.handicap ?? earned);
      keep?.({ ...latest, games: [...latest.games] });
    }
  }

  #addSeries({ team, games, pins, best }: Bowled, handicap: number): void {
    const latest = this.#latest;
    const count = games.length;
    if (latest.games.length !== count) latest.games.length = count;
    for (let game = 0; game < count; game++) latest.games[game] = games[game]!;
    if (team !== undefined && team !== latest.team) this.#teams.add(team);
    latest.team = team;
    latest.scratch = pins;
    latest.handicap = handicap;
    latest.total = pins + handicap * count;
    this.#highGame = Math.max(this.#highGame, best);
    this.#highSeries = Math.max(this.#highSeries, pins);
    this.#highGameWithHandicap = Math.max(this.#highGameWithHandicap, best + handicap);
    this.#highSeriesWithHandicap = Math.max(this.#highSeriesWithHandicap, latest.total);
    this.#trend[this.#seriesCount++ % TREND_LENGTH] = Math.floor(pins / count);
  }

  contender(): Contender<BowlerStanding> {
    const latest = this.#latest;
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

  constructor(name: string) {
    this.#name = name;
  }

  /** `totals` are the team's pins in each game, and `games` the scores that make them up. */
  addSeries(games: number, totals: readonly number[]): void {
    const pins = sum(totals);
    this.#games += games;
    this.#pins += pins;
    for (const total of totals) this.#highGame = Math.max(this.#highGame, total);
    this.#highSeries = Math.max(this.#highSeries, pins);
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
