import type { ScoredBall } from './ball.js';
import { bowl, type Frame, type FrameKind } from './frame.js';
import { framesOf, type GameInput } from './frames.js';
import { FRAMES, type RulesOption } from './rules.js';

/** A frame as it stands on the card. What is not known yet is `null`. */
export interface CardFrame {
  readonly balls: readonly ScoredBall[];
  readonly kind: FrameKind | null;
  /** The official count: the frame's pins and the bonus that it earned. */
  readonly score: number | null;
  /** The number on the card. It is blank until this frame and all before it have their bonus. */
  readonly runningTotal: number | null;
  /** The forward count: the frame's balls, each counted once, twice or three times. */
  readonly forwardScore: number | null;
  readonly forwardTotal: number | null;
}

/** A game, scored. */
export interface Scorecard {
  /** Always ten. */
  readonly frames: readonly CardFrame[];
  /** Every pin and bonus earned so far. */
  readonly total: number;
  /** The last running total on the card. */
  readonly settledTotal: number;
  /** The total if every ball to come clears the rack. */
  readonly maxPossible: number;
  readonly complete: boolean;
}

/**
 * A frame's own points, and its first two balls again for each earlier frame that earned them.
 * Multiplying by 0 or 1 is quicker than a branch, since no processor can predict a strike.
 */
function forwardScore(frame: Frame, last: Frame, beforeLast: Frame): number {
  const double = last.earnsSecond * beforeLast.earnsSecond;
  return frame.points + frame.first * (last.earnsFirst + double) + frame.second * last.earnsSecond;
}

/** A frame's own points and the balls that it earned, once they are all bowled. */
function officialScore(frames: readonly Frame[], index: number): number | null {
  const { done, points, earnsFirst, earnsSecond } = frames[index]!;
  if (!done) return null;
  if (index === FRAMES - 1) return points;
  const next = frames[index + 1]!;
  const double = earnsSecond * next.earnsSecond;
  // The tenth earns nothing from others, so after a double there is always another frame.
  const afterNext = frames[index + 1 + double]!;
  if (next.bowled + double * afterNext.bowled < earnsFirst + earnsSecond) return null;
  return points + next.first * earnsFirst + next.second * earnsSecond + afterNext.first * double;
}

/** Penalties for fouls never take a total below 0. */
const floor = (total: number) => Math.max(0, total);

export function totalOf(frames: readonly Frame[]): number {
  let total = 0;
  // The tenth earns nothing, so it can stand for the frames before the first.
  let last = frames[FRAMES - 1]!;
  let beforeLast = last;
  for (let index = 0; index < FRAMES; index++) {
    const frame = frames[index]!;
    total += forwardScore(frame, last, beforeLast);
    beforeLast = last;
    last = frame;
  }
  return floor(total);
}

function bestFinish(frame: Frame, index: number): Frame {
  return frame.done ? frame : bestFinish(bowl(frame, index, frame.standing), index);
}

export function cardOf(frames: readonly Frame[]): Scorecard {
  const card = new Array<CardFrame>(FRAMES);
  let forward = 0;
  let official = 0;
  let settled = true;
  let last = frames[FRAMES - 1]!;
  let beforeLast = last;
  for (let index = 0; index < FRAMES; index++) {
    const frame = frames[index]!;
    const { scored, kind, bowled } = frame;
    const score = officialScore(frames, index);
    if (score === null) settled = false;
    else if (settled) official += score;
    const gain = forwardScore(frame, last, beforeLast);
    beforeLast = last;
    last = frame;
    forward += gain;
    const begun = bowled > 0;
    card[index] = {
      balls: scored,
      kind,
      score,
      runningTotal: settled ? floor(official) : null,
      forwardScore: begun ? gain : null,
      forwardTotal: begun ? floor(forward) : null,
    };
  }
  const total = floor(forward);
  const maxPossible = settled ? total : totalOf(frames.map(bestFinish));
  return { frames: card, total, settledTotal: floor(official), maxPossible, complete: settled };
}

/**
 * Every pin and bonus earned so far. Throws a `BowlingError` at the first impossible ball.
 *
 * @example
 * score([10, 7, 3, 9, 0]); // 48
 * score('X 7/ 9-', { rules: 'world' }); // 56
 */
export function score(game: GameInput, options: RulesOption = {}): number {
  return totalOf(framesOf(game, options));
}

/**
 * The whole card of a game, finished or not.
 *
 * @example
 * scorecard('X 7/ 9-').frames[1].runningTotal; // 39
 */
export function scorecard(game: GameInput, options: RulesOption = {}): Scorecard {
  return cardOf(framesOf(game, options));
}
