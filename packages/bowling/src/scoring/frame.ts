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
import { deepFreeze, isWhole } from '@games/core';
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
  /** The frames one ball on: by its count, and above the counts by a sign of the notation, such as X. */
  readonly after: (Frame | undefined)[];
  /** The same for fouls, splits and named pins, each ball packed into a number. */
  afterDetails: Map<number, Frame | Fault> | undefined;
  /** For a game's first frame, its row in the table of score.ts, once it has one. */
  row: number;
}

/** A frame with these balls in it, by default none. */
export function frameOf(
  rules: Rules,
  tenth: boolean,
  balls: readonly Ball[] = [],
  scored: readonly ScoredBall[] = [],
  rack: readonly Delivery[] = [],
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

  let points = marked && !looksAhead ? (strike ? 2 * full : first) : 0;
  for (const { count, foul } of scored) points += count - (foul ? rules.foulPenalty : 0);

  return {
    rules,
    tenth,
    balls: deepFreeze(balls),
    scored: deepFreeze(scored),
    rack,
    standing: rack.reduce((left, { count }) => left - count, full),
    kind: strike ? 'strike' : spare ? 'spare' : done ? 'open' : null,
    done,
    passed: done && !tenth,
    bowled: scored.length,
    points,
    earnsFirst: Number(marked && looksAhead && !tenth),
    earnsSecond: Number(strike && looksAhead && !tenth),
    first,
    second,
    // Room for every count and sign: reading past the end of a list is slow.
    after: new Array<Frame | undefined>(done ? 0 : 24),
    afterDetails: undefined,
    row: 0,
  };
}

/** The pins that no ball at this rack has named. */
function unnamedPins(rules: Rules, rack: readonly Delivery[]) {
  return pinsOf(rules).filter((pin) => !rack.some(({ pins }) => pins?.includes(pin)));
}

/** The pins standing, unless a ball at this rack took some down without naming them. */
export function pinsStanding(rules: Rules, rack: readonly Delivery[]): number[] | undefined {
  return rack.some(({ count, pins }) => count > 0 && !pins) ? undefined : unnamedPins(rules, rack);
}

function whyPinsCannotFall({ rules, rack, standing }: Frame, ball: Delivery): Fault | undefined {
  const down = ball.pins?.find((pin) => rack.some(({ pins }) => pins?.includes(pin)));
  if (down) return { code: 'pin-not-standing', reason: `pin ${down} is already down` };
  if (ball.count > standing) {
    return { code: 'too-many-pins', reason: `${ball.count} is more than the ${standing} standing` };
  }
  const all = [...rack, ball];
  const counts = all.map(({ count, pins }) => (pins ? 0 : count));
  const values = unnamedPins(rules, all).map((pin) => worthOf(rules, pin));
  if (canMake(counts, values)) return undefined;
  return { code: 'impossible-count', reason: `the pins standing cannot make ${ball.count}` };
}

function markOf(count: number, attempt: number, left: number): string {
  if (left === 0 && attempt < 3) return attempt === 1 ? 'X' : '/';
  return count === 0 ? '-' : String(count);
}

function extend(frame: Frame, ball: Delivery): Frame | Fault {
  if (frame.passed) return { code: 'frame-over', reason: 'the frame is already over' };
  if (frame.done) return { code: 'game-over', reason: 'the game is over' };
  const fault = whyPinsCannotFall(frame, ball);
  if (fault) return fault;

  const { rules, standing } = frame;
  const { foul = false } = ball;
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
  const balls = [...frame.balls, ball.pins || foul || split ? ball : ball.count];
  return frameOf(rules, frame.tenth, balls, [...frame.scored, scored], rack);
}

/** Enough for every leave that a league meets often, in about 15 MB. */
let room = 20_000;

/** Where the ball with this key leads, remembered while there is room. */
export function remember<Next extends Frame | Fault>(frame: Frame, key: number, next: Next): Next {
  if (room-- > 0) (frame.afterDetails ??= new Map()).set(key, next);
  return next;
}

/** The frame after one more ball, or why that ball cannot be. */
export function tryBall(frame: Frame, ball: unknown): Frame | Fault {
  const delivery = deliver(ball, frame.rules);
  if ('code' in delivery) return delivery;
  const { count, pins, foul, split } = delivery;
  // There is no pin 0, so its bit tells naming no pins from not naming them.
  const key = count * 8192 + (pins ? maskOf(pins) | 1 : 0) * 4 + (split ? 2 : 0) + (foul ? 1 : 0);
  return frame.afterDetails?.get(key) ?? remember(frame, key, extend(frame, delivery));
}

/** The error for a fault at the next ball of the frame with this index. */
export function faultAt({ bowled }: Frame, index: number, { code, reason }: Fault): BowlingError {
  const message = `Frame ${index + 1}, ball ${bowled + 1}: ${reason}.`.replace(/\?\.$/, '?');
  return new BowlingError(code, message, { frame: index + 1, ball: bowled + 1 });
}

function bowlAnew(frame: Frame, index: number, ball: unknown): Frame {
  const next = tryBall(frame, ball);
  if ('code' in next) throw faultAt(frame, index, next);
  return next;
}

/** The frame after one more ball. Throws if that ball cannot be. */
export const bowl = (frame: Frame, index: number, ball: unknown): Frame =>
  isWhole(ball, 0, 15)
    ? (frame.after[ball] ??= bowlAnew(frame, index, ball))
    : bowlAnew(frame, index, ball);
