// Whose ball it is, and what that ball can be.
import { isRecord, isWhole, quote } from '@games/core';
import { unexpected } from '../checks.js';
import { BowlingError } from '../errors.js';
import { bowlText } from '../notation/marks.js';
import type { Ball, ScoredBall } from '../scoring/ball.js';
import { bowl, pinsStanding, tryBall, type Frame } from '../scoring/frame.js';
import { FRAMES } from '../scoring/rules.js';
import { checkPlayer } from './seats.js';
import { hasLeft, sheetOf, type Sheet } from './sheet.js';
import type { State } from './state.js';

/** A box on the sheet. */
export interface Place {
  /** The seat's index, from 0. */
  readonly player: number;
  /** The frame, from 1. */
  readonly frame: number;
  /** The ball within its frame, from 1. */
  readonly ball: number;
}

/** A ball that may be bowled, and how it would stand on the card. */
export interface LegalBall extends ScoredBall {
  /** What to put in the action. */
  readonly result: Ball;
}

/** Bowlers take a frame each in turn, so the earliest frame that lacks a ball is next. */
export function nextPlace(sheet: Sheet): Place | undefined {
  const { frames, skipped } = sheet;
  let ofSkipped: Place | undefined;
  for (let turn = sheet.settled; turn < FRAMES * frames.length; turn++) {
    const player = turn % frames.length;
    const index = (turn - player) / frames.length;
    const { done, bowled } = frames[player]![index]!;
    if (!ofSkipped) sheet.settled = turn;
    if (done || hasLeft(sheet, player)) continue;
    const place = { player, frame: index + 1, ball: bowled + 1 };
    if (!skipped.includes(player)) return place;
    ofSkipped ??= place;
  }
  return ofSkipped;
}

/** The box that the next ball goes in, or `undefined` when the game is over. */
export function nextBall(state: State): Place | undefined {
  return nextPlace(sheetOf(state));
}

/** The seat that bowls next, or `undefined` when the game is over. */
export function whoseTurn(state: State): number | undefined {
  return nextBall(state)?.player;
}

/** Whether every bowler has finished or left. */
export function isOver(state: State): boolean {
  return nextBall(state) === undefined;
}

export function noSuchBall({ player, frame, ball }: Place): BowlingError {
  const message = `No ball ${quote(ball)} has been bowled in frame ${quote(frame)}.`;
  return new BowlingError('no-such-ball', message, { player, frame, ball });
}

/** The frame of a box as it was before that box's ball. */
export function frameBefore({ seats, frames, blank }: Sheet, place: Place): Frame {
  if (!isRecord(place)) throw unexpected('place', '{ player, frame, ball }', place);
  const { player, frame, ball } = place;
  checkPlayer('place.player', player, seats);
  const now = isWhole(frame, 1, FRAMES) ? frames[player]![frame - 1] : undefined;
  if (!now || !isWhole(ball, 1, now.bowled + (now.done ? 0 : 1))) throw noSuchBall(place);
  const earlier = now.balls.slice(0, ball - 1);
  return earlier.reduce<Frame>((at, each) => bowl(at, frame - 1, each), blank[frame - 1]!);
}

function locate(state: State, given: Place | undefined) {
  const sheet = sheetOf(state);
  const place = given ?? nextPlace(sheet);
  return place && { before: frameBefore(sheet, place), index: place.frame - 1 };
}

/**
 * Every ball that can go in a box, by default the next: the plain counts in rising order,
 * then the splits, then the fouls. There are none when the game is over.
 */
export function legalBalls(state: State, place?: Place): LegalBall[] {
  const frame = locate(state, place)?.before;
  if (!frame) return [];
  const counts = Array.from({ length: frame.standing + 1 }, (_, count) => count);
  const foulCounts = frame.rules.foulPenalty > 0 ? counts : [0];
  return [
    ...counts,
    ...counts.map((count) => ({ count, split: true })),
    ...foulCounts.map((count) => ({ count, foul: true })),
  ].flatMap((result) => {
    const next = tryBall(frame, result);
    return 'code' in next ? [] : { result, ...next.scored.at(-1)! };
  });
}

/**
 * The pins standing before the ball of a box, by default the next.
 * It is `undefined` if an earlier ball at that rack gave only a count, or the game is over.
 */
export function standingPins(state: State, place?: Place): number[] | undefined {
  const frame = locate(state, place)?.before;
  return frame && pinsStanding(frame.rules, frame.rack);
}

export const gameOver = () => new BowlingError('game-over', 'The game is over.');

/**
 * Reads what a scorer types for a box, by default the next, and for any after it in that frame:
 * `7`, `10`, `/`, `(8)`, `8{7-10}`, `9-` or `7 2`.
 */
export function parseBalls(text: string, state: State, place?: Place): Ball[] {
  if (typeof text !== 'string') throw unexpected('text', 'text', text);
  const at = locate(state, place);
  if (!at) throw gameOver();
  return bowlText(at.before, at.index, text).balls.slice(at.before.balls.length);
}
