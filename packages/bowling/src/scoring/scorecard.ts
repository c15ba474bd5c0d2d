import type { ScoredBall } from './ball.js';
import { bowl, type Frame, type FrameKind } from './frame.js';
import { framesOf, type GameInput } from './frames.js';
import { FRAMES, type RulesOption } from './rules.js';

/** A frame as it stands on the card. What is not known yet is `null`. */
export interface CardFrame {
  /** The balls so far. */
  readonly balls: readonly ScoredBall[];
  /** How its first rack ended. */
  readonly kind: FrameKind | null;
  /** The official count: the frame's pins and the bonus that it earned. */
  readonly score: number | null;
  /** The number on the card. It is blank until this frame and all before it have their bonus. */
  readonly runningTotal: number | null;
  /** The forward count: the frame's balls, each counted once, twice or three times. */
  readonly forwardScore: number | null;
  /** The forward count up to and with this frame. */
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
  /** Whether every ball has been bowled. */
  readonly complete: boolean;
}

/**
 * A frame's own points, and its first two balls again for each earlier frame that earned them.
 * Multiplying by 0 or 1 is quicker than a branch, since no processor can predict a strike.
 */
function forwardScore(frames: readonly Frame[], index: number): number {
  const { points, first, second } = frames[index]!;
  // Before the first frame this finds the tenth, which earns nothing.
  const { earnsFirst, earnsSecond } = frames.at(index - 1)!;
  const double = earnsSecond * frames.at(index - 2)!.earnsSecond;
  return points + first * (earnsFirst + double) + second * earnsSecond;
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

/** Here and on the card, penalties for fouls never take a total below 0. */
export function totalOf(frames: readonly Frame[]): number {
  let total = 0;
  for (let index = 0; index < FRAMES; index++) total += forwardScore(frames, index);
  return Math.max(0, total);
}

function bestFinish(frame: Frame, index: number): Frame {
  return frame.done ? frame : bestFinish(bowl(frame, index, frame.standing), index);
}

export function cardOf(frames: readonly Frame[]): Scorecard {
  const card = new Array<CardFrame>(FRAMES);
  let forward = 0;
  let official = 0;
  let settled = true;
  for (let index = 0; index < FRAMES; index++) {
    const { scored, kind, bowled } = frames[index]!;
    const score = officialScore(frames, index);
    if (score === null) settled = false;
    else if (settled) official += score;
    const gain = forwardScore(frames, index);
    forward += gain;
    const begun = bowled > 0;
    card[index] = {
      balls: scored,
      kind,
      score,
      runningTotal: settled ? Math.max(0, official) : null,
      forwardScore: begun ? gain : null,
      forwardTotal: begun ? Math.max(0, forward) : null,
    };
  }
  const total = Math.max(0, forward);
  const maxPossible = settled ? total : totalOf(frames.map(bestFinish));
  return {
    frames: card,
    total,
    settledTotal: Math.max(0, official),
    maxPossible,
    complete: settled,
  };
}

/**
 * The whole card of a game, finished or not.
 *
 * @example
 * scorecard('X 7/ 9-').frames[1].runningTotal; // 39
 */
export function scorecard(game: GameInput, options?: RulesOption): Scorecard {
  return cardOf(framesOf(game, options));
}
