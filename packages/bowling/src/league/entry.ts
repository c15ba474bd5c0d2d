import { isRecord, isWhole } from '@games/core';
import { checkKeys, unexpected } from '../checks.js';
import { BowlingError, type Refusal } from '../errors.js';
import { limits } from '../limits.js';
import type { Game } from '../scoring/frames.js';
import { presets, type Variant } from '../scoring/rules.js';
import type { Scorecard } from '../scoring/scorecard.js';
import { checkWhole, HIGHEST_SCORE } from './averages.js';
import { figuresOfCard, type Figures } from './statistics.js';

/** An average that a bowler brings to the league. */
export interface EnteringAverage {
  /** Pins a game. */
  readonly average: number;
  /** The games behind it. With them it is carried on; without, it only sets the first handicaps. */
  readonly games?: number | undefined;
}

/** Who bowled a game, when, and against whom. */
export interface Labels {
  /** The bowler's name, or that of an empty place, such as `Vacant`. */
  readonly bowler?: string | undefined;
  /** A membership number. It tells two bowlers of one name apart. */
  readonly bowlerId?: string | undefined;
  /** The team that the game counts for. */
  readonly team?: string | undefined;
  /** The other team, or `BYE`. */
  readonly opponent?: string | undefined;
  /** The team's lane, or the first of its pair. */
  readonly lane?: number | undefined;
  /** The bowler's place in the line-up. */
  readonly position?: number | undefined;
  /** The league's name, where a file names it. */
  readonly league?: string | undefined;
  /** The season's name, where a file names it. */
  readonly season?: string | undefined;
  /** The week, or else the date, as it was written. */
  readonly night?: string | undefined;
  /** The date as it was written, where `night` is a week. */
  readonly date?: string | undefined;
  /** Which of the night's games it is, from 1 to 99, where the file says. */
  readonly gameNumber?: number | undefined;
  /** Entries with the same `gameId` are one game, whatever else they say. A score sheet gives it. */
  readonly gameId?: string | undefined;
  /** The handicap for this game, where one was recorded. */
  readonly handicap?: number | undefined;
  /** The game, where the row names one. */
  readonly variant?: Variant | undefined;
  /** The average that the bowler brought to the league. */
  readonly entering?: EnteringAverage | undefined;
  /** The line of the file on which the row starts. */
  readonly line?: number | undefined;
}

/** A game that could be scored. A row that has only a total has no `game` and no `card`. */
export interface GoodEntry extends Labels {
  /** The score, without handicap. */
  readonly total: number;
  /** The balls, by frame. */
  readonly game?: Game | undefined;
  /** The balls, scored. */
  readonly card?: Scorecard | undefined;
  /** Never set, which tells it from a blind or vacancy score. */
  readonly unbowled?: undefined;
  /** Never set, which tells it from a bad game. */
  readonly error?: undefined;
}

/** A game that could not be scored. */
export interface BadEntry extends Labels {
  /** Never set, also if the row is a blind or vacancy score. */
  readonly unbowled?: undefined;
  /** Why it could not be scored, and where. */
  readonly error: Refusal;
}

/** Why a team got a score that nobody bowled: its bowler was absent, or the place is empty. */
export type Unbowled = 'blind' | 'vacant';

/** A score that counts for a team and for no bowler. Without a `total`, the league's rules give it. */
export interface UnbowledEntry extends Labels {
  /** Whether the bowler was absent, or the place is empty. */
  readonly unbowled: Unbowled;
  /** The pins, where the file gives them. */
  readonly total?: number | undefined;
  /** Never set, since no ball was bowled. */
  readonly game?: undefined;
  /** Never set, since no ball was bowled. */
  readonly card?: undefined;
  /** Never set, which tells it from a bad game. */
  readonly error?: undefined;
}

/** One game of a league file. */
export type Entry = GoodEntry | BadEntry;

/** One score of a league file, bowled or not. */
export type ScoreEntry = Entry | UnbowledEntry;

/** The bowler of a game that names none. */
export const UNNAMED = '(unnamed)';
/** The night of a game that names none, in a file whose other games do. */
export const UNDATED = '(undated)';

const TEXTS = [
  'bowler',
  'bowlerId',
  'team',
  'opponent',
  'league',
  'season',
  'night',
  'date',
  'gameId',
] as const;
const NUMBERS = [
  ['lane', 1, limits.lanes],
  ['position', 0, limits.seriesGames],
  ['gameNumber', 1, limits.seriesGames],
  ['handicap', -limits.handicap, limits.handicap],
  ['line', 1, 2 ** 31 - 1],
] as const;

/** Every label, in the order that entries have them. */
export const LABELS = [...TEXTS, ...NUMBERS.map(([key]) => key), 'variant', 'entering'] as const;
const KEYS = [...LABELS, 'total', 'game', 'card', 'unbowled', 'error'] as const;

export function checkEntering(path: string, entering: EnteringAverage): void {
  const { average, games = 0 } = checkKeys(path, entering, ['average', 'games']);
  checkWhole(`${path}.average`, average, HIGHEST_SCORE);
  checkWhole(`${path}.games`, games, limits.leagueGames);
}

/** What each key may hold: text, a whole number in a range, or whatever is checked elsewhere. */
const KINDS = new Map<string, 'text' | { min: number; max: number } | 'other'>([
  ...KEYS.map((key) => [key, 'other'] as const),
  ...TEXTS.map((key) => [key, 'text'] as const),
  ...NUMBERS.map(([key, min, max]) => [key, { min, max }] as const),
]);

/** Throws unless an entry's keys and labels are in order. Its score is for `checkScore`. */
export function checkLabels(path: string, entry: Labels & { readonly unbowled?: unknown }): void {
  const refuse = (key: string, expected: string, value: unknown) =>
    unexpected(`${path}.${key}`, expected, value);
  const given: unknown = entry;
  if (!isRecord(given)) throw unexpected(path, 'an object', entry);
  for (const key in given) {
    const value = given[key];
    const kind = value === undefined ? 'other' : KINDS.get(key);
    if (!kind) checkKeys<object>(path, entry, KEYS as never);
    else if (kind === 'text' && typeof value !== 'string') throw refuse(key, 'text', value);
    else if (typeof kind === 'object' && !isWhole(value, kind.min, kind.max))
      throw refuse(key, `a whole number from ${kind.min} to ${kind.max}`, value);
  }
  const { variant, unbowled } = entry;
  if (variant !== undefined && !Object.keys(presets).includes(variant))
    throw refuse('variant', `one of ${Object.keys(presets).join(', ')}`, variant);
  if (unbowled !== undefined && unbowled !== 'blind' && unbowled !== 'vacant')
    throw refuse('unbowled', '"blind" or "vacant"', unbowled);
}

/** The refusal of a game that has these many balls in each frame, and needs more. */
export function unfinished(balls: readonly number[]): BowlingError {
  const frame = Math.max(1, balls.findLastIndex((count) => count > 0) + 1);
  const ball = balls[frame - 1]!;
  const message = `The game is unfinished: it stops after frame ${frame}, ball ${ball}.`;
  return new BowlingError('unfinished', message, { frame, ball });
}

/** Throws why an entry's score cannot count, if it cannot. It gives the figures of a card. */
export function checkScore(entry: ScoreEntry): Figures | undefined {
  if (entry.error) {
    const error: unknown = entry.error;
    if (isRecord(error) && typeof error.message === 'string') return undefined;
    throw unexpected('entry.error', 'a refusal', error);
  }
  const { total, card, entering, unbowled } = entry;
  if (total !== undefined || !unbowled) checkWhole('entry.total', total, HIGHEST_SCORE);
  if (entering !== undefined) checkEntering('entry.entering', entering);
  if (card === undefined) return undefined;
  const figures = figuresOfCard('entry.card', card);
  if (!card.complete) throw unfinished(card.frames.map(({ balls }) => balls.length));
  return figures;
}
