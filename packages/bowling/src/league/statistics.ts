/*
 * A game's figures are counts that fit in two numbers, so a million games keep theirs in 8 MB,
 * and a game's are the sum of its frames':
 *
 *   racks:  marks │ singles tried │ made │ spares tried │ made │ fresh racks │ strikes    4 bits each
 *   others: leaves named (4) │ first-ball pins (8) │ fouls (5) │ splits tried (4) │ made (4)
 */
import { isList, isRecord, isWhole } from '@games/core';
import { unexpected } from '../checks.js';
import type { ScoredBall } from '../scoring/ball.js';
import type { Frame, FrameKind } from '../scoring/frame.js';
import { maskOf } from '../scoring/pins.js';
import { FRAMES } from '../scoring/rules.js';
import type { CardFrame, Scorecard } from '../scoring/scorecard.js';

/** So many out of so many. */
export interface Rate {
  /** The successes. */
  readonly made: number;
  /** The attempts. */
  readonly chances: number;
}

/** Pins that a first ball left, and how often they were picked up. */
export interface Leave extends Rate {
  /** Their numbers, in rising order. */
  readonly pins: readonly number[];
}

/** The figures of some games whose balls are known. */
export interface Statistics {
  /** How many games they are. */
  readonly games: number;
  /** Over fresh racks, of which a game has 10 to 12. */
  readonly strikes: Rate;
  /** Over racks that got a second ball. */
  readonly spares: Rate;
  /** Spares of one pin. */
  readonly singlePins: Rate;
  /** Spares of a split. */
  readonly splits: Rate;
  /** Spares of every leave but the splits. */
  readonly sparesWithoutSplits: Rate;
  /** Over fresh racks; `null` without any. */
  readonly firstBallAverage: number | null;
  /** Games with a strike or a spare in every frame. */
  readonly cleanGames: number;
  /** How many balls were fouls. */
  readonly fouls: number;
  /** The most common first. Only balls that named their pins are here. */
  readonly leaves: readonly Leave[];
}

/** The counts of a frame or a game, packed as the diagram shows. */
export interface Figures {
  readonly racks: number;
  readonly others: number;
  /** Each named leave as its pins' mask, with bit 0 set if it was picked up. */
  readonly leaves: readonly number[] | undefined;
}

// Where each count starts. A rate has what was made there, and its chances above.
const [STRIKES, SPARES, SINGLES, MARKS] = [0, 8, 16, 24];
const [SPLITS, FOULS, FIRST_BALLS, LEAVES] = [0, 8, 13, 21];

const chance = (made: boolean) => 16 + Number(made);

/** How many named leaves go with these counts. */
export const leavesIn = (others: number): number => others >> LEAVES;

/**
 * In five-pin, 2 or 3 standing is one pin; 5 may be one or two, unless they are named.
 * A rack is five-pin's if its first ball and what that left make 15.
 */
function leftOnePin({ count, left, leave }: ScoredBall): boolean {
  if (leave) return leave.length === 1;
  return count + left === 15 ? left <= 3 : left === 1;
}

function frameFigures(balls: readonly ScoredBall[], kind: FrameKind | null): Figures {
  let racks = Number(kind === 'strike' || kind === 'spare') << MARKS;
  let others = 0;
  let leaves: number[] | undefined;
  for (let i = 0; i < balls.length; i++) {
    const ball = balls[i]!;
    if (ball.foul) others += 1 << FOULS;
    if (ball.attempt !== 1) continue;
    others += ball.count << FIRST_BALLS;
    racks += chance(ball.left === 0) << STRIKES;
    if (ball.left === 0 || i + 1 === balls.length) continue;
    const made = balls[i + 1]!.left === 0;
    racks += chance(made) << SPARES;
    if (leftOnePin(ball)) racks += chance(made) << SINGLES;
    if (ball.split) others += chance(made) << SPLITS;
    if (!ball.leave) continue;
    others += 1 << LEAVES;
    (leaves ??= []).push(maskOf(ball.leave) | Number(made));
  }
  return { racks, others, leaves };
}

function added<Item>(frames: readonly Item[], figuresOf: (frame: Item) => Figures): Figures {
  let racks = 0;
  let others = 0;
  let leaves: number[] | undefined;
  for (let i = 0; i < FRAMES; i++) {
    const figures = figuresOf(frames[i]!);
    racks += figures.racks;
    others += figures.others;
    if (figures.leaves) (leaves ??= []).push(...figures.leaves);
  }
  return { racks, others, leaves };
}

/** Equal frames share one frozen list of balls, and a league meets the same few thousand again and again. */
const remembered = new Map<unknown, Figures>();
const MOST_REMEMBERED = 25_000;

function rememberedFigures(balls: readonly ScoredBall[], kind: FrameKind | null): Figures {
  let figures = remembered.get(balls);
  if (figures) return figures;
  figures = frameFigures(balls, kind);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  if (Object.isFrozen(balls)) remembered.set(balls, figures);
  return figures;
}

export const figuresOfFrames = (frames: readonly Frame[]): Figures =>
  added(frames, ({ scored, kind }) => rememberedFigures(scored, kind));

/** A card's lists are frozen, and on those `every` is several times slower than this. */
function isListOf(list: unknown, most: number, isItem: (item: unknown) => boolean): boolean {
  if (!isList(list) || list.length > most) return false;
  for (let i = 0; i < list.length; i++) if (!isItem(list[i])) return false;
  return true;
}

const isPin = (pin: unknown) => isWhole(pin, 1, 10);

const isBall = (ball: unknown) =>
  isRecord(ball) &&
  isWhole(ball.count, 0, 15) &&
  isWhole(ball.left, 0, 15) &&
  (ball.leave === undefined || isListOf(ball.leave, 10, isPin));

/** A card's figures. Throws if the value at `path` is no card. */
export function figuresOfCard(path: string, card: Scorecard): Figures {
  const refuse = () => unexpected(path, 'a card from scorecard', card);
  const frames: unknown = isRecord(card) ? card.frames : undefined;
  if (!isList(frames) || frames.length !== FRAMES) throw refuse();
  return added(frames, (frame) => {
    const { balls, kind } = Object(frame) as CardFrame;
    const known = remembered.get(balls);
    if (!known && !isListOf(balls, 3, isBall)) throw refuse();
    return known ?? rememberedFigures(balls, kind);
  });
}

const noRate = () => ({ made: 0, chances: 0 });

function addRate(rate: { made: number; chances: number }, packed: number): void {
  rate.made += packed & 15;
  rate.chances += (packed >> 4) & 15;
}

const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Statistics, gathered a game at a time. */
export class StatisticsCounter {
  #games = 0;
  #cleanGames = 0;
  #fouls = 0;
  #firstBallPins = 0;
  readonly #strikes = noRate();
  readonly #spares = noRate();
  readonly #singlePins = noRate();
  readonly #splits = noRate();
  #leaves: Map<number, { made: number; chances: number }> | undefined;

  addGame(racks: number, others: number): void {
    this.#games++;
    addRate(this.#strikes, racks >> STRIKES);
    addRate(this.#spares, racks >> SPARES);
    addRate(this.#singlePins, racks >> SINGLES);
    addRate(this.#splits, others >> SPLITS);
    if (racks >> MARKS === FRAMES) this.#cleanGames++;
    this.#fouls += (others >> FOULS) & 31;
    this.#firstBallPins += (others >> FIRST_BALLS) & 255;
  }

  addLeave(leave: number): void {
    this.#leaves ??= new Map();
    let rate = this.#leaves.get(leave & ~1);
    if (!rate) this.#leaves.set(leave & ~1, (rate = noRate()));
    addRate(rate, chance((leave & 1) === 1));
  }

  statistics(): Statistics {
    const racks = this.#strikes.chances;
    return {
      games: this.#games,
      strikes: { ...this.#strikes },
      spares: { ...this.#spares },
      singlePins: { ...this.#singlePins },
      splits: { ...this.#splits },
      sparesWithoutSplits: {
        made: this.#spares.made - this.#splits.made,
        chances: this.#spares.chances - this.#splits.chances,
      },
      firstBallAverage: racks === 0 ? null : this.#firstBallPins / racks,
      cleanGames: this.#cleanGames,
      fouls: this.#fouls,
      leaves: [...(this.#leaves ?? [])]
        .sort(([maskA, a], [maskB, b]) => b.chances - a.chances || maskA - maskB)
        .map(([mask, rate]) => ({ pins: PINS.filter((pin) => mask & (1 << pin)), ...rate })),
    };
  }
}

/**
 * The statistics of some games.
 *
 * @example
 * statistics([scorecard('X 7/ 9-')]).strikes; // { made: 1, chances: 3 }
 */
export function statistics(cards: readonly Scorecard[]): Statistics {
  const given: unknown = cards;
  if (!isList(given)) throw unexpected('cards', 'a list of cards', cards);
  const counter = new StatisticsCounter();
  for (const [i, card] of cards.entries()) {
    const { racks, others, leaves = [] } = figuresOfCard(`cards[${i}]`, card);
    counter.addGame(racks, others);
    for (const leave of leaves) counter.addLeave(leave);
  }
  return counter.statistics();
}
