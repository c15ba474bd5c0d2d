/*
 * The rules of a frame, and the only place where they are written.
 *
 * A Frame is a frame so far. Bowling a ball at it gives another Frame, which it remembers,
 * so each rule set grows a small tree of the frames that have come up:
 *
 *   (empty) ─┬─ 10 ─ "X"
 *            └─ 7 ── "7" ─┬─ 3 ─ "7/"
 *                         └─ 2 ─ "72"
 *
 * Checking and scoring a ball that has been seen before is one step down the tree.
 * Balls with details, such as named pins, are too many to remember all: see `remember`.
 */
import { deliver, type Ball, type Delivery, type Fault, type ScoredBall } from './ball.js';
import { BowlingError } from '../errors.js';
import { canMake, leavesSplit, maskOf, pinsOf, worthOf } from './pins.js';
import { rackValue, type Rules } from './rules.js';

/** How a frame's first rack ended. Ten in three balls is `open`: it earns no bonus. */
export type FrameKind = 'strike' | 'spare' | 'open';

export interface Frame {
  readonly rules: Rules;
  readonly tenth: boolean;
  readonly balls: readonly Ball[];
  readonly scored: readonly ScoredBall[];
  /** What each ball at the present rack took down. */
  readonly rack: readonly Delivery[];
  /** What the standing pins are worth. */
  readonly standing: number;
  readonly kind: FrameKind | null;
  readonly done: boolean;
  /** Whether it has been begun, and its first rack still waits for a ball. */
  readonly open: boolean;
  /** Whether the next ball goes in the next frame. */
  readonly passed: boolean;
  readonly bowled: number;
  /** What the frame scores without the frames after it. */
  readonly points: number;
  /** 1 if it earns the next ball after it, and 1 if it also earns the one after that; else 0. */
  readonly earnsFirst: number;
  readonly earnsSecond: number;
  /** The counts of its first two balls, which earlier frames may have earned. */
  readonly first: number;
  readonly second: number;
  /** The frames one ball on, by count. */
  readonly afterCount: (Frame | undefined)[];

  /** The same by a sign of the notation, such as X. */
  readonly afterSign: (Frame | undefined)[];
  /** The same for fouls, splits and named pins, each ball packed into a number. */
  afterDetails: Map<number, Frame> | undefined;
}

/** Room for every count and sign: reading past the end of a list is slow. */
const noFrames = (done: boolean) => new Array<Frame | undefined>(done ? 0 : 24);

function frameOf(
  rules: Rules,
  tenth: boolean,
  balls: readonly Ball[],
  scored: readonly ScoredBall[],
  rack: readonly Delivery[],
): Frame {
  const full = rackValue(rules);
  const first = scored[0]?.count ?? 0;
  const second = scored[1]?.count ?? 0;
  const strike = first === full;
  const spare = !strike && first + second === full;
  const marked = strike || spare;
  const looksAhead = rules.bonus === 'next-balls';
  const done = marked
    ? !(tenth && looksAhead) || scored.length === 3
    : scored.length === rules.ballsPerFrame;

  let points = 0;
  for (const { count, foul } of scored) points += count - (foul ? rules.foulPenalty : 0);
  if (marked && !looksAhead) points += strike ? 2 * full : first;

  return {
    rules,
    tenth,
    balls: Object.freeze(balls),
    scored: Object.freeze(scored),
    rack,
    standing: rack.reduce((left, { count }) => left - count, full),
    kind: strike ? 'strike' : spare ? 'spare' : done ? 'open' : null,
    done,
    open: scored.length > 0 && !marked && !done,
    passed: done && !tenth,
    bowled: scored.length,
    points,
    earnsFirst: Number(marked && looksAhead && !tenth),
    earnsSecond: Number(strike && looksAhead && !tenth),
    first,
    second,
    afterCount: noFrames(done),
    afterSign: noFrames(done),
    afterDetails: undefined,
  };
}

export const emptyFrame = (rules: Rules, tenth: boolean): Frame =>
  frameOf(rules, tenth, [], [], []);

/** The pins that no ball at this rack has named. */
function unnamedPins(rules: Rules, rack: readonly Delivery[]) {
  return pinsOf(rules).filter((pin) => !rack.some(({ pins }) => pins?.includes(pin)));
}

/** The pins standing, unless a ball at this rack took some down without naming them. */
export function pinsStanding(rules: Rules, rack: readonly Delivery[]): number[] | undefined {
  if (rack.some(({ count, pins }) => count > 0 && !pins)) return undefined;
  return unnamedPins(rules, rack);
}

function whyPinsCannotFall({ rules, rack, standing }: Frame, ball: Delivery): Fault | undefined {
  const down = ball.pins?.find((pin) => rack.some(({ pins }) => pins?.includes(pin)));
  if (down) return { code: 'pin-not-standing', reason: `pin ${down} is already down` };
  if (ball.count > standing) {
    return { code: 'too-many-pins', reason: `${ball.count} is more than the ${standing} standing` };
  }
  const all = [...rack, ball];
  const counts = all.filter(({ pins }) => !pins).map(({ count }) => count);
  const values = unnamedPins(rules, all).map((pin) => worthOf(rules, pin));
  if (canMake(counts, values)) return undefined;
  return { code: 'impossible-count', reason: `the pins standing cannot make ${ball.count}` };
}

function markOf(count: number, attempt: number, left: number): string {
  if (left === 0 && attempt < 3) return attempt === 1 ? 'X' : '/';
  return count === 0 ? '-' : String(count);
}

function extend(frame: Frame, ball: Delivery): Frame | Fault {
  if (frame.done) return { code: 'frame-over', reason: 'the frame is already over' };
  const fault = whyPinsCannotFall(frame, ball);
  if (fault) return fault;

  const { rules, standing } = frame;
  const foul = ball.foul ?? false;
  const forfeit = foul && rules.foulPenalty === 0;
  const attempt = frame.rack.length + 1;
  const fell = forfeit ? { count: 0 } : ball;
  const count = attempt === 1 && fell.count >= rules.strikeCount ? standing : fell.count;
  const left = standing - count;
  const rack = left === 0 ? [] : [...frame.rack, fell];
  const leave = rack.some(({ pins }) => pins?.length) ? pinsStanding(rules, rack) : undefined;

  // The head pin alone leaves one group, so a split has at least two down and two standing.
  const canSplit = rules.pins === 10 && attempt === 1 && count >= 2 && left >= 2;
  const split = canSplit && (leave ? leavesSplit(leave) : ball.split === true);
  if (ball.split && !split) {
    return { code: 'invalid-split', reason: 'this ball cannot leave a split' };
  }

  const mark = forfeit ? 'F' : markOf(count, attempt, left) + (foul ? 'F' : '');
  const scored = { count, mark, foul, split, attempt, left, ...(leave && { leave }) };
  const plain = !ball.pins && !foul && !split;
  Object.freeze(leave);
  Object.freeze(ball.pins);
  return frameOf(
    rules,
    frame.tenth,
    [...frame.balls, plain ? ball.count : Object.freeze(ball)],
    [...frame.scored, Object.freeze(scored)],
    rack,
  );
}

/** Enough for every leave that a league meets often, in about 15 MB. */
let roomForDetails = 20_000;

/** Remembers where a ball with details leads, while there is room. */
export function remember(frame: Frame, key: number, next: Frame): Frame {
  if (roomForDetails-- > 0) (frame.afterDetails ??= new Map()).set(key, next);
  return next;
}

/** The frame after one more ball, or why that ball cannot be. */
export function tryBall(frame: Frame, ball: unknown): Frame | Fault {
  const delivery = deliver(ball, frame.rules);
  if ('code' in delivery) return delivery;
  const { count, pins, foul = false, split = false } = delivery;
  if (count > frame.standing) return extend(frame, delivery);

  // There is no pin 0, so its bit tells naming no pins from not naming them.
  const named = pins ? maskOf(pins) | 1 : 0;
  const key = (named << 7) | (Number(split) << 6) | (Number(foul) << 5) | count;
  const plain = key === count;
  const known = plain ? frame.afterCount[count] : frame.afterDetails?.get(key);
  if (known) return known;
  const next = extend(frame, delivery);
  if ('code' in next) return next;
  return plain ? (frame.afterCount[count] = next) : remember(frame, key, next);
}

/** The error for a fault at the next ball of the frame with this index. */
export function faultAt(frame: Frame, index: number, { code, reason }: Fault): BowlingError {
  const place = { frame: index + 1, ball: frame.balls.length + 1 };
  const stop = reason.endsWith('?') ? '' : '.';
  return new BowlingError(
    code,
    `Frame ${place.frame}, ball ${place.ball}: ${reason}${stop}`,
    place,
  );
}

/** The frame after one more ball. Throws if that ball cannot be. */
export function bowl(frame: Frame, index: number, ball: unknown): Frame {
  const known = typeof ball === 'number' ? frame.afterCount[ball] : undefined;
  if (known) return known;
  const next = tryBall(frame, ball);
  if (!('code' in next)) return next;
  const gameOver = frame.done && frame.tenth;
  throw faultAt(frame, index, gameOver ? { code: 'game-over', reason: 'the game is over' } : next);
}
