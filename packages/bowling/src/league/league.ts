import { checkOptions, isRecord, unexpected } from '../arguments.js';
import { BowlingError, quote, refusalOf, type Refusal } from '../errors.js';
import { limits } from '../limits.js';
import type { Variant } from '../rules.js';
import {
  average,
  checkEntering,
  checkWhole,
  handicap,
  HIGHEST_SCORE,
  type HandicapOptions,
} from './averages.js';
import { UNNAMED, type EnteringAverage, type Entry, type GoodEntry } from './entry.js';
import { Register } from './register.js';
import { byNight, packGame, seriesOf, sum, type Series } from './season.js';
import { checkCard, Tally } from './statistics.js';
import { highest, ranked, type Table } from './table.js';

/** How a league is run. */
export interface LeagueOptions extends HandicapOptions {
  /** The games needed for a rank. */
  readonly minGames?: number | undefined;
  /** The label of the last night to count. */
  readonly through?: string | undefined;
}

/** A season, gathered a game at a time. Names that differ only in case are the same. */
export interface League {
  /** Counts a game, or says why it stays out of the averages. */
  add(entry: Entry): Refusal | undefined;
  table(): Table;
  /** A bowler's nights, in order. A name that is not in the league has none. */
  series(bowler: string): Series[];
}

interface Team {
  readonly name: string;
  readonly games: number[];
}

interface Bowler extends Team {
  readonly teams: Set<string>;
  readonly tally: Tally;
  entering: EnteringAverage | undefined;
}

const TREND_LENGTH = 12;

function checkEntry({ total, card, entering }: GoodEntry): void {
  checkWhole(total, HIGHEST_SCORE, 'the total');
  if (entering !== undefined) checkEntering(entering);
  if (card === undefined) return;
  checkCard(card);
  if (card.complete) return;
  const frame = Math.max(1, card.frames.findLastIndex(({ balls }) => balls.length > 0) + 1);
  const ball = card.frames[frame - 1]!.balls.length;
  const message = `The game is unfinished: it stops after frame ${frame}, ball ${ball}.`;
  throw new BowlingError('unfinished', message, { frame, ball });
}

function figuresOf(name: string, nights: readonly (readonly number[])[]) {
  const games = sum(nights.map(({ length }) => length));
  const series = nights.map(sum);
  const pins = sum(series);
  const highGame = highest(nights.map(highest));
  return {
    name,
    games,
    pins,
    average: average(pins, games),
    highGame,
    highSeries: highest(series),
  };
}

function teamContender({ name, games }: Team) {
  const line = figuresOf(
    name,
    byNight(games).map(([, totals]) => totals),
  );
  return { line, merit: line.pins / line.games };
}

function bowlerContender(bowler: Bowler, series: readonly Series[], options: HandicapOptions) {
  const figures = figuresOf(
    bowler.name,
    series.map(({ games }) => games),
  );
  const { average: carried = 0, games: carriedGames = 0 } = bowler.entering ?? {};
  const merit = (figures.pins + carried * carriedGames) / (figures.games + carriedGames);
  const latest = series.at(-1)!;
  const trend =
    series.length === 1
      ? latest.games
      : series.map(({ scratch, games }) => average(scratch, games.length));
  const line = {
    ...figures,
    average: latest.average,
    teams: [...bowler.teams],
    handicap: handicap(latest.average, options),
    highGameWithHandicap: highest(series.map((night) => highest(night.games) + night.handicap)),
    highSeriesWithHandicap: highest(series.map(({ total }) => total)),
    latest,
    trend: trend.slice(-TREND_LENGTH),
    statistics: bowler.tally.statistics(),
  };
  return { line, merit };
}

/**
 * A league with no games yet.
 *
 * @example
 * const league = createLeague({ basis: 220, percent: 90 });
 * for (const entry of readGames(file)) league.add(entry);
 * league.table();
 */
export function createLeague(options: LeagueOptions = {}): League {
  const { minGames = 0, through, basis, percent } = checkOptions(options);
  const formula = { basis, percent };
  handicap(0, formula);
  checkWhole(minGames, Infinity, 'minGames');

  const nights = new Register('night', limits.leagueNights, (name, index) => ({ name, index }));
  const teams = new Register<Team>('team', limits.leagueBowlers, (name) => ({ name, games: [] }));
  const bowlers = new Register<Bowler>('bowler', limits.leagueBowlers, (name) => {
    return { name, games: [], teams: new Set(), tally: new Tally(), entering: undefined };
  });
  const lastNight = () => (through === undefined ? undefined : nights.find(through));
  const nightNames = () => nights.all().map(({ name }) => name);
  let variant: Variant | undefined;
  let counted = 0;
  let leftOut = 0;

  function whyLeftOut(entry: GoodEntry): Refusal | undefined {
    try {
      checkEntry(entry);
      variant ??= entry.variant;
      if (entry.variant === undefined || entry.variant === variant) return undefined;
      throw new BowlingError(
        'bad-row',
        `This game is ${entry.variant}, in a league of ${variant}.`,
      );
    } catch (error) {
      return { ...refusalOf(error), ...(entry.line !== undefined && { line: entry.line }) };
    }
  }

  function count(entry: GoodEntry, night: number): void {
    if (counted === limits.leagueGames) {
      throw new BowlingError('over-limit', `A league has at most ${limits.leagueGames} games.`);
    }
    const team = entry.team === undefined ? undefined : teams.enter(entry.team);
    const bowler = bowlers.enter(entry.bowler ?? UNNAMED);
    const game = packGame(night, entry.total);
    bowler.games.push(game);
    bowler.entering ??= entry.entering;
    if (entry.card) bowler.tally.add(entry.card);
    if (team) {
      team.games.push(game);
      bowler.teams.add(team.name);
    }
    counted++;
  }

  return {
    add(entry) {
      const given: unknown = entry;
      if (!isRecord(given)) throw unexpected('an entry', entry);
      const label = entry.night ?? '';
      // Once the last night has appeared, every new night is a later one.
      const night = lastNight() ? nights.find(label) : nights.enter(label);
      if (!night) return undefined;
      const refusal = entry.error ?? whyLeftOut(entry);
      if (refusal) leftOut++;
      else count(entry as GoodEntry, night.index);
      return refusal;
    },

    table() {
      const names = nightNames();
      if (through !== undefined && !lastNight()) {
        const known = names.slice(0, 40).map(quote).join(', ');
        throw new BowlingError(
          'unknown-night',
          `There is no night ${quote(through)}. The nights are ${known}.`,
        );
      }
      const contenders = bowlers
        .all()
        .map((bowler) => bowlerContender(bowler, seriesOf(bowler, names, formula), formula));
      return {
        counted,
        leftOut,
        nights: names,
        bowlers: ranked(contenders, minGames),
        teams: ranked(teams.all().map(teamContender), minGames),
      };
    },

    series(name) {
      const bowler = bowlers.find(name);
      return bowler ? seriesOf(bowler, nightNames(), formula) : [];
    },
  };
}
