import { checkOptions, isRecord, unexpected } from '../arguments.js';
import { BowlingError, quote, refusalOf, type Refusal } from '../errors.js';
import { limits } from '../limits.js';
import type { Variant } from '../scoring/rules.js';
import {
  checkEntering,
  checkWhole,
  handicap,
  HIGHEST_SCORE,
  type HandicapOptions,
} from './averages.js';
import { UNNAMED, type Entry, type GoodEntry } from './entry.js';
import { doubtsAbout, nightKey } from './nights.js';
import { Register } from './register.js';
import { packGame, seriesOf, type Series } from './season.js';
import { bowlerStandings, teamStandings, type Bowler, type Team } from './standings.js';
import { checkCard, Tally } from './statistics.js';
import type { Table } from './table.js';
import { checkGameNumber, packTeamGame } from './team-games.js';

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

  const nights = new Register(
    'night',
    limits.leagueNights,
    (name, index) => ({ name, index }),
    nightKey,
  );
  const teams = new Register<Team>('team', limits.leagueBowlers, (name) => ({
    name,
    games: 0,
    bowled: [],
  }));
  const bowlers = new Register<Bowler>('bowler', limits.leagueBowlers, (name, index) => {
    return { name, index, games: [], teams: new Set(), tally: new Tally(), entering: undefined };
  });
  const lastNight = () => (through === undefined ? undefined : nights.find(through));
  const nightNames = () => nights.all().map(({ name }) => name);
  let variant: Variant | undefined;
  let counted = 0;
  let leftOut = 0;
  let firstWithoutTeam: string | undefined;

  function whyLeftOut(entry: GoodEntry): Refusal | undefined {
    try {
      checkEntry(entry);
      variant ??= entry.variant;
      if (entry.variant === undefined || entry.variant === variant) return undefined;
      throw new BowlingError(
        'invalid-row',
        `This game is ${entry.variant}, in a league of ${variant}.`,
      );
    } catch (error) {
      return { ...refusalOf(error), ...(entry.line !== undefined && { line: entry.line }) };
    }
  }

  /** A game that is left out has no total, but its bowler's next game is still a later one. */
  function record(entry: Entry, night: number, total: number | undefined): void {
    if (total === undefined && entry.team === undefined) return;
    if (total !== undefined && counted === limits.leagueGames) {
      throw new BowlingError('limit-exceeded', `A league has at most ${limits.leagueGames} games.`);
    }
    const team = entry.team === undefined ? undefined : teams.enter(entry.team);
    const bowler = bowlers.enter(entry.bowler ?? UNNAMED);
    team?.bowled.push(packTeamGame(night, bowler.index, entry.gameNumber ?? 0, total ?? 0));
    if (total === undefined) return;
    bowler.games.push(packGame(night, total));
    bowler.entering ??= entry.entering;
    if (!entry.error && entry.card) bowler.tally.add(entry.card);
    if (team) {
      team.games++;
      bowler.teams.add(team.name);
    } else firstWithoutTeam ??= bowler.name;
    counted++;
  }

  return {
    add(entry) {
      const given: unknown = entry;
      if (!isRecord(given)) throw unexpected('an entry', entry);
      checkGameNumber(entry.gameNumber);
      const label = entry.night ?? '';
      // Once the last night has appeared, every new night is a later one.
      const night = lastNight() ? nights.find(label) : nights.enter(label);
      if (!night) return undefined;
      const refusal = entry.error ?? whyLeftOut(entry);
      if (refusal) leftOut++;
      record(entry, night.index, refusal ? undefined : (entry as GoodEntry).total);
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
      const doubts = doubtsAbout(names);
      if (firstWithoutTeam !== undefined && teams.all().length > 0) {
        doubts.push(
          `Some games, first one of ${quote(firstWithoutTeam)}, have no team and count for none. A team's name goes in each of its rows.`,
        );
      }
      return {
        counted,
        leftOut,
        nights: names,
        bowlers: bowlerStandings(bowlers.all(), names, formula, minGames),
        teams: teamStandings(teams.all(), minGames),
        doubts,
      };
    },

    series(name) {
      const bowler = bowlers.find(name);
      return bowler ? [...seriesOf(bowler, nightNames(), formula)] : [];
    },
  };
}
