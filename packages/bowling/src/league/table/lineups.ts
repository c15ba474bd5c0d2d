// Which scores count for a team. Files do not say how many a team is, so a night that has blind or
// vacancy scores waits until the whole season has shown it.
import { quote } from '@games/core';
import { limits } from '../../limits.js';
import { groupBy } from '../groups.js';
import type { Night } from '../identity/calendar.js';
import { BLIND, BOWLED, type Scorebook } from '../identity/scorebook.js';
import type { Settlement } from '../identity/settlement.js';
import type { SeriesRows } from '../identity/verdicts.js';
import { describeTeamSize, withoutSurplus } from '../season/places.js';
import type { LineResult } from '../season/results.js';
import { TeamRecord } from './records.js';
import { TeamNight } from './team-night.js';

const MOST_DOUBTS = 20;

/** A team's series that has blind or vacancy scores, with every score that is written for it. */
interface TeamSeries {
  readonly team: number;
  readonly night: Tonight;
  scores: number;
  readonly totals: number[];
  /** The last game that somebody bowled, from 0. */
  readonly lastBowled: number;
  /** The rows of each game that has a blind or vacancy score with its pins. */
  readonly open: Map<number, number[]>;
}

/** What a season shows of a team's size. */
interface Sizes {
  /** How many games have each number of scores. */
  readonly tally: Map<number, number>;
  /** The most who bowled one game for one team. */
  mostBowlers: number;
  readonly waiting: TeamSeries[];
}

interface Tonight {
  readonly name: string;
  mostBowlers: number;
}

/** What may be wrong with the blind and vacancy scores. */
interface Slips {
  readonly doubts: string[];
  /** Series with scores for a game that the team has not come to. */
  readonly early: TeamSeries[];
  /** Games that are longer than any line-up of bowlers alone, with no positions to vouch for it. */
  readonly unproven: { series: TeamSeries; rows: readonly number[] }[];
}

export class Lineups {
  readonly teams = new Map<number, TeamRecord>();
  readonly #book: Scorebook;
  readonly #settlement: Settlement;
  readonly #seasons = new Map<string, Sizes>();
  /** Each team's series, by its number. Only a night with no date has several for a team. */
  readonly #byTeam: TeamNight[][];
  /** Those that have scores tonight. */
  readonly #tonight: TeamNight[] = [];
  /** Tonight's series under names like Vacant, whose second may be a second empty place. */
  readonly #nameless: SeriesRows[] = [];

  readonly #teamSize: number | undefined;

  constructor(book: Scorebook, settlement: Settlement, teamSize: number | undefined) {
    this.#teamSize = teamSize;
    this.#byTeam = book.teams.names.map(() => []);
    this.#book = book;
    this.#settlement = settlement;
  }

  add(series: SeriesRows, isNameless: boolean): void {
    if (isNameless) this.#nameless.push(series);
    else this.#keep(series, series.repeat);
  }

  #seriesOf(team: number, repeat: number): TeamNight {
    const own = this.#byTeam[team]!;
    while (own.length <= repeat) own.push(new TeamNight(team));
    return own[repeat]!;
  }

  #keep({ team, games }: SeriesRows, repeat: number): void {
    const series = this.#seriesOf(team, repeat);
    for (let game = 0; game < games.length; game++) {
      const row = games[game];
      if (row === undefined || !this.#settlement.verdicts.counts(row)) continue;
      if (series.games === 0) this.#tonight.push(series);
      series.add(game, row, this.#book.total.get(row), this.#isBowled(row));
    }
  }

  endNight({ scope, week }: Night, name: string): void {
    const named = groupBy(this.#nameless.length > 0 ? this.#tonight : [], ({ team }) => team);
    for (const series of this.#nameless.splice(0))
      this.#keep(series, series.repeat % (named.get(series.team)?.length ?? 1));
    const sizes: Sizes = this.#seasons.get(scope) ?? {
      tally: new Map(),
      mostBowlers: 0,
      waiting: [],
    };
    this.#seasons.set(scope, sizes);
    const night = { name: name === String(week) ? `week ${name}` : quote(name), mostBowlers: 0 };
    for (const series of this.#tonight.splice(0)) this.#end(series, night, sizes);
    sizes.mostBowlers = Math.max(sizes.mostBowlers, night.mostBowlers);
  }

  #end(series: TeamNight, night: Tonight, { tally, waiting }: Sizes): void {
    const { team, games, places, bowlers } = series;
    let [bowled, given, lastBowled] = [0, 0, -1];
    for (let game = 0; game < games; game++) {
      given += series.given[game]!;
      if (bowlers[game] === 0) continue;
      bowled += bowlers[game]!;
      lastBowled = game;
      night.mostBowlers = Math.max(night.mostBowlers, bowlers[game]!);
      tally.set(places[game]!, (tally.get(places[game]!) ?? 0) + 1);
    }
    const [scores, totals] = [bowled + given, series.totals.slice(0, games)];
    if (given === 0) this.#count(team, scores, totals);
    else waiting.push({ team, night, scores, totals, lastBowled, open: series.openGames() });
    series.clear();
  }

  /** Counts the nights that have waited, and gives a sentence for each that may hold a slip. */
  finish(): string[] {
    const slips: Slips = { doubts: [], early: [], unproven: [] };
    for (const sizes of this.#seasons.values()) {
      const { tally, waiting } = sizes;
      const [commonest = Infinity] = [...tally].sort(([a, m], [b, n]) => n - m || b - a)[0] ?? [];
      for (const series of waiting) this.#settle(series, this.#teamSize ?? commonest, sizes, slips);
    }
    const { doubts, early, unproven } = slips;
    const more = doubts.splice(MOST_DOUBTS).length;
    if (more > 0) doubts.push(`Further line-ups with such blind or vacancy scores: ${more}.`);
    if (early[0])
      doubts.push(
        `${this.#placeOf(early[0])} has a blind or vacancy score for a game that it has not bowled. Such scores count once it has.`,
      );
    // One team may well have an empty place all season.
    const odd = unproven.find(
      ({ series, rows }) =>
        series.team !== unproven[0]!.series.team ||
        rows.some((row) => this.#book.kind.get(row) === BLIND),
    );
    if (odd)
      doubts.push(
        `${this.#placeOf(odd.series)} has ${odd.rows.length} scores in a game, but no team ever has that many who bowl. Blind and vacancy scores all count. If one is beside its substitute's score, delete it or give the team size.`,
      );
    return doubts;
  }

  #placeOf({ night, team }: TeamSeries): string {
    return `In ${night.name}, ${quote(this.#book.teams.names[team])}`;
  }

  /** Counts a series without the blind and vacancy scores that fill no place in a team of `usual`. */
  #settle(series: TeamSeries, usual: number, { tally, mostBowlers }: Sizes, slips: Slips): void {
    const { night, totals, open, lastBowled } = series;
    const size = Math.max(usual, night.mostBowlers);
    const certain = this.#teamSize ?? Math.min(usual, mostBowlers);
    const drop = (game: number, rows: readonly number[]) => {
      for (const row of rows.filter(this.#isGiven)) {
        series.scores--;
        totals[game]! -= this.#book.total.get(row);
      }
    };
    let doubt: string | undefined;
    for (const [game, rows] of open) {
      // As in a season, a game begins with a ball, unless the whole team is away on a night of play.
      if (game > lastBowled && (rows.length < size || night.mostBowlers === 0)) {
        drop(game, rows);
        slips.early.push(series);
        continue;
      }
      if (rows.length <= certain) continue;
      const surplus = this.#surplus(rows, size);
      drop(game, surplus);
      let cause: string | undefined;
      if (surplus.length > 0)
        cause = `but ${describeTeamSize(size)}. A blind or vacancy score that fills no empty place does not count.`;
      else if (this.#teamSize === undefined) {
        cause = this.#suspicion(rows, Math.min(...tally.keys()));
        if (!cause && rows.some((row) => this.#position(row) === undefined))
          slips.unproven.push({ series, rows });
      }
      if (cause) doubt ??= `has ${rows.length} scores in game ${game + 1}, ${cause}`;
    }
    this.#count(series.team, series.scores, totals);
    if (doubt) slips.doubts.push(`${this.#placeOf(series)} ${doubt}`);
  }

  #isBowled(row: number): boolean {
    return this.#book.kind.get(row) === BOWLED;
  }

  /** Whether a row is a blind or vacancy score with its pins. */
  readonly #isGiven = (row: number) => !this.#isBowled(row) && this.#book.total.get(row) > 0;

  #position(row: number): number | undefined {
    return this.#settlement.recorded(row, (at) => this.#book.position(at));
  }

  /** The rows of a game for which it has no room, as a season would choose them. */
  #surplus(rows: readonly number[], size: number): number[] {
    // A crowd with more scores than there can be positions is no line-up.
    if (rows.length <= size || rows.length > limits.seriesGames) return [];
    const { bowlers, isPlaceholder } = this.#settlement;
    const inOrder = rows.toSorted((a, b) => a - b);
    const lines = inOrder.map((row): LineResult => {
      const bowler = bowlers.bowlerOf(row);
      return {
        bowler: isPlaceholder[bowler] ? null : bowlers.names[bowler]!,
        position: this.#position(row) ?? null,
        games: [{ pins: 0, unbowled: this.#isBowled(row) ? null : 'blind' }],
        average: 0,
        handicap: 0,
        scratch: 0,
        total: 0,
      };
    });
    const trimmed = withoutSurplus([lines], size)[0]!;
    return inOrder.filter((_, i) => !trimmed[i]!.games[0]);
  }

  /** Why a game's blind or vacancy scores may be too many, though they count. */
  #suspicion(rows: readonly number[], fewest: number): string | undefined {
    const names = rows.filter(this.#isGiven).map((row) => this.#book.name.get(row));
    const twin = names.sort((a, b) => a - b).find((name, i) => name === names[i - 1]);
    if (twin !== undefined)
      return `and more than one is called ${quote(this.#book.names.names[twin])}. They all count. Delete one that is a copy, number the empty places, or give the team size.`;
    const positions = rows.flatMap((row) => this.#position(row) ?? []);
    const advice =
      'They all count. Delete a blind or vacancy score whose place a substitute took, or give the team size.';
    if (new Set(positions).size < positions.length) return `and two share a position. ${advice}`;
    return fewest < rows.length ? `where another line-up has ${fewest}. ${advice}` : undefined;
  }

  #count(team: number, scores: number, totals: readonly number[]): void {
    if (scores === 0) return;
    let record = this.teams.get(team);
    if (!record) this.teams.set(team, (record = new TeamRecord(this.#book.teams.names[team]!)));
    record.addSeries(scores, totals);
  }
}
