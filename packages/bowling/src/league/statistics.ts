import { isList, isRecord, unexpected } from '../arguments.js';
import type { ScoredBall } from '../scoring/ball.js';
import { maskOf } from '../scoring/pins.js';
import { FRAMES } from '../scoring/rules.js';
import type { Scorecard } from '../scoring/scorecard.js';

/** So many out of so many. */
export interface Rate {
  readonly made: number;
  readonly chances: number;
}

/** Pins that a first ball left, and how often they were picked up. */
export interface Leave extends Rate {
  readonly pins: readonly number[];
}

/** The figures of some games whose balls are known. */
export interface Statistics {
  readonly games: number;
  /** Over fresh racks, of which a game has 10 to 12. */
  readonly strikes: Rate;
  /** Over racks that got a second ball. */
  readonly spares: Rate;
  readonly singlePins: Rate;
  readonly splits: Rate;
  readonly sparesWithoutSplits: Rate;
  /** Over fresh racks; `null` without any. */
  readonly firstBallAverage: number | null;
  /** Games with a strike or a spare in every frame. */
  readonly cleanGames: number;
  readonly fouls: number;
  /** The most common first. Only balls that named their pins are here. */
  readonly leaves: readonly Leave[];
}

const noRate = () => ({ made: 0, chances: 0 });

function note(rate: { made: number; chances: number }, made: boolean): void {
  rate.chances++;
  if (made) rate.made++;
}

/**
 * In five-pin, 2 or 3 standing is one pin; 5 may be one or two, unless they are named.
 * A rack is five-pin's if its first ball and what that left make 15.
 */
function leftOnePin({ count, left, leave }: ScoredBall): boolean {
  if (leave) return leave.length === 1;
  return count + left === 15 ? left <= 3 : left === 1;
}

/** A card's lists are frozen, and on those `every` is several times slower than this. */
function isListOf(list: unknown, isItem: (item: unknown) => boolean): boolean {
  if (!isList(list)) return false;
  for (let i = 0; i < list.length; i++) if (!isItem(list[i])) return false;
  return true;
}

const isBall = (ball: unknown) =>
  isRecord(ball) &&
  Number.isInteger(ball.count) &&
  Number.isInteger(ball.left) &&
  (ball.leave === undefined || isListOf(ball.leave, Number.isInteger));

const isFrame = (frame: unknown) => isRecord(frame) && isListOf(frame.balls, isBall);

export function checkCard(card: unknown): void {
  const frames = isRecord(card) ? card.frames : undefined;
  if (!isList(frames) || frames.length !== FRAMES || !frames.every(isFrame)) {
    throw unexpected('a card from scorecard', card);
  }
}

/** Statistics, gathered a game at a time. */
export class Tally {
  #games = 0;
  #cleanGames = 0;
  #fouls = 0;
  #firstBallPins = 0;
  readonly #strikes = noRate();
  readonly #spares = noRate();
  readonly #singlePins = noRate();
  readonly #splits = noRate();
  #leaves: Map<number, { pins: readonly number[]; made: number; chances: number }> | undefined;

  add({ frames }: Scorecard): void {
    let marks = 0;
    for (const { balls, kind } of frames) {
      if (kind === 'strike' || kind === 'spare') marks++;
      for (let i = 0; i < balls.length; i++) {
        const ball = balls[i]!;
        if (ball.foul) this.#fouls++;
        if (ball.attempt !== 1) continue;
        this.#firstBallPins += ball.count;
        note(this.#strikes, ball.left === 0);
        if (ball.left > 0 && i + 1 < balls.length)
          this.#addSpareChance(ball, balls[i + 1]!.left === 0);
      }
    }
    this.#games++;
    if (marks === FRAMES) this.#cleanGames++;
  }

  #addSpareChance(first: ScoredBall, made: boolean): void {
    note(this.#spares, made);
    if (leftOnePin(first)) note(this.#singlePins, made);
    if (first.split) note(this.#splits, made);
    if (!first.leave) return;
    this.#leaves ??= new Map();
    const key = maskOf(first.leave);
    let leave = this.#leaves.get(key);
    if (!leave) this.#leaves.set(key, (leave = { pins: first.leave, made: 0, chances: 0 }));
    note(leave, made);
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
      leaves: Array.from(this.#leaves?.values() ?? [], (leave) => ({ ...leave })).sort(
        (a, b) => b.chances - a.chances,
      ),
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
  if (!isList(given)) throw unexpected('a list of cards', cards);
  const tally = new Tally();
  for (const card of cards) {
    checkCard(card);
    tally.add(card);
  }
  return tally.statistics();
}
