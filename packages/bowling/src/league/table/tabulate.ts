// Makes the table of averages from a scorebook, in one pass over its nights.
import { quote } from '@games/core';
import type { Formula } from '../averages.js';
import { findNight, type Night } from '../identity/calendar.js';
import { BOWLED, type Scorebook } from '../identity/scorebook.js';
import { Settlement } from '../identity/settlement.js';
import { chosenAmong, namedIn, type Rename, type SeasonChoice } from '../identity/source.js';
import type { SeriesRows } from '../identity/verdicts.js';
import { Lineups } from './lineups.js';
import { BowlerRecord, byAverage, type Bowled } from './records.js';
import type { Series, Table } from './table.js';

export interface TableSettings extends SeasonChoice {
  readonly formula: Formula;
  readonly minGames: number;
  readonly teamSize: number | undefined;
  readonly through: string | undefined;
  readonly renames: readonly Rename[];
}

class Tabulation {
  counted = 0;
  firstWithoutTeam: string | undefined;
  readonly bowlers = new Map<number, BowlerRecord>();
  readonly lineups: Lineups;
  readonly #book: Scorebook;
  readonly #settlement: Settlement;
  readonly #formula: Formula;

  constructor(book: Scorebook, settlement: Settlement, { formula, teamSize }: TableSettings) {
    this.#book = book;
    this.#settlement = settlement;
    this.#formula = formula;
    this.lineups = new Lineups(book, settlement, teamSize);
  }

  addNight(index: number, name: string, keep?: (series: Series) => void): void {
    const night = this.#settlement.nights[index]!;
    this.#settlement.settle(index, (bowler, all) => {
      let bowled: Bowled[] | undefined;
      for (const series of all) {
        if (series.team > 0) this.lineups.add(series, this.#settlement.isPlaceholder[bowler]!);
        const own = this.#bowledIn(series, bowler, night.scope);
        if (own) bowled = bowled ? [...bowled, own] : [own];
      }
      if (bowled) this.bowlers.get(bowler)!.addNight(name, bowled, keep);
    });
    this.lineups.endNight(night, name);
  }

  #bowledIn({ team, games: rows }: SeriesRows, bowler: number, season: string): Bowled | undefined {
    const book = this.#book;
    const settlement = this.#settlement;
    const games = new Array<number>(rows.length);
    let count = 0;
    let pins = 0;
    let best = 0;
    let handicap: number | undefined;
    let record: BowlerRecord | undefined;
    for (let game = 0; game < rows.length; game++) {
      const row = rows[game];
      if (row === undefined || book.kind.get(row) !== BOWLED) continue;
      if (settlement.verdicts.isContradicted(row)) continue;
      record ??= this.#recordOf(bowler, season, row);
      const total = (games[count++] = book.total.get(row));
      pins += total;
      best = Math.max(best, total);
      if (book.hasHandicaps) handicap ??= settlement.recorded(row, this.#handicapOf);
      const balls = book.hasAnyBalls ? settlement.ballsOf(row) : undefined;
      if (balls !== undefined) book.count(balls, record.statistics);
    }
    if (!record) return undefined;
    this.counted += count;
    if (team === 0) this.firstWithoutTeam ??= record.name;
    if (count < games.length) games.length = count;
    return { team: team > 0 ? book.teams.names[team] : undefined, games, pins, best, handicap };
  }

  readonly #handicapOf = (row: number) => this.#book.handicap(row);

  #recordOf(bowler: number, season: string, row: number): BowlerRecord {
    let record = this.bowlers.get(bowler);
    if (!record) {
      record = new BowlerRecord(this.#settlement.bowlers.names[bowler]!, this.#formula);
      this.bowlers.set(bowler, record);
    }
    if (!record.isIn(season))
      record.start(
        season,
        this.#settlement.recorded(row, (at) => this.#book.entering(at)),
      );
    return record;
  }
}

/** `keep` is shown every series, with the index of its night in the table. */
export function tabulate(
  book: Scorebook,
  settings: TableSettings,
  keep?: (series: Series, night: number) => void,
): Table {
  const { minGames, through, renames } = settings;
  const settlement = new Settlement(book, renames);
  const indexes = new Map(settlement.nights.map((night, index) => [night, index]));
  const chosen = settlement.nights.filter(chosenAmong(settlement.nights, settings));
  const nights = through === undefined ? chosen : chosen.slice(0, findNight(chosen, through) + 1);
  const [leagues, seasons] = [namedIn(nights, 'league'), namedIn(nights, 'season')];
  const nameOf = ({ league, season, name }: Night) =>
    [leagues.length > 1 && league, seasons.length > 1 && season, name].filter(Boolean).join(' · ');

  const tabulation = new Tabulation(book, settlement, settings);
  const names = nights.map(nameOf);
  let bowled = 0;
  for (const [i, night] of nights.entries()) {
    const before = tabulation.counted;
    tabulation.addNight(indexes.get(night)!, names[i]!, keep && ((series) => keep(series, i)));
    if (tabulation.counted > before) bowled = i + 1;
  }
  const { counted, bowlers, lineups, firstWithoutTeam } = tabulation;
  const { teams } = lineups;
  const { doubts: slips, ...findings } = settlement.findings();
  const doubts = [...slips, ...lineups.finish()];
  const teamless = `Some games, first one of ${quote(firstWithoutTeam)}, have no team and count for none. A team's name goes in each of its rows.`;
  return {
    counted,
    ...findings,
    leagues,
    seasons,
    // Rows that are written in advance make no night.
    nights: names.slice(0, bowled),
    bowlers: byAverage(
      Array.from(bowlers.values(), (bowler) => bowler.contender()),
      minGames,
    ),
    teams: byAverage(
      Array.from(teams.values(), (team) => team.contender()),
      minGames,
    ),
    doubts: firstWithoutTeam !== undefined && teams.size > 0 ? [...doubts, teamless] : doubts,
  };
}
