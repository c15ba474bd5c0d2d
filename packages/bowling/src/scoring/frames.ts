import { isList } from '@games/core';
import { unexpected } from '../checks.js';
import type { Ball, ScoredBall } from './ball.js';
import { blankFor } from './blank-game.js';
import { bowl, type Frame } from './frame.js';
import { shortFrame } from '../notation/read.js';
import { readText } from '../notation/words.js';
import { FRAMES, type RulesOption } from './rules.js';

/** One bowler's balls, by frame. After a correction, an earlier frame may be waiting for a ball. */
export type Game = readonly (readonly Ball[])[];

/** A game as notation, as its balls in order, or as its balls by frame. */
export type GameInput = string | readonly Ball[] | Game;

function readBalls(balls: readonly unknown[], blank: readonly Frame[]): Frame[] {
  let next = 0;
  return blank.map((frame, index) => {
    while (!frame.passed && next < balls.length) frame = bowl(frame, index, balls[next++]);
    return frame;
  });
}

function readFrames(game: readonly unknown[], blank: readonly Frame[]): Frame[] {
  if (game.length > FRAMES)
    throw unexpected('game', `a list of ${FRAMES} frames`, game, 'game-over');
  return blank.map((frame, index) => {
    const balls = index < game.length ? game[index] : [];
    if (!isList(balls)) throw unexpected(`game[${index}]`, 'a list of balls', balls);
    for (const ball of balls) frame = bowl(frame, index, ball);
    return frame;
  });
}

/** The ten frames of a game that is not text, checked. */
export function readList(game: unknown, blank: readonly Frame[]): Frame[] {
  if (!isList(game)) throw unexpected('game', 'text or a list of balls', game);
  return isList(game[0]) ? readFrames(game, blank) : readBalls(game, blank);
}

/** The ten frames of a game in any form, checked. */
export const readGame = (game: GameInput, blank: readonly Frame[]): Frame[] =>
  typeof game === 'string' ? readText(game, blank) : readList(game, blank);

export const framesOf = (game: GameInput, options: RulesOption | undefined): Frame[] =>
  readGame(game, blankFor(options));

export const gameOf = (frames: readonly Frame[]): Game => frames.map(({ balls }) => balls);

/**
 * Reads notation into ten frames of balls.
 *
 * @example
 * parseGame('X 7/')[1]; // [7, 3]
 */
export function parseGame(text: string, options?: RulesOption): Game {
  if (typeof text !== 'string') throw unexpected('text', 'text', text);
  return gameOf(framesOf(text, options));
}

function formatBall({ count, mark, split, left, leave }: ScoredBall, pins: number): string {
  // Candlepin's ten on a third ball has no digit of its own.
  const sign = split
    ? `(${mark})`
    : pins === 10 && count === 10 && left === 0
      ? mark.replace('10', 'X')
      : mark;
  // A miss leaves what was there.
  return leave && count > 0 ? `${sign}{${leave.join('-')}}` : sign;
}

const texts = new WeakMap<Frame, string>();

function formatFrame(frame: Frame): string {
  const { pins } = frame.rules;
  let text = texts.get(frame);
  if (text !== undefined) return text;
  text = frame.scored.map((ball) => formatBall(ball, pins)).join(pins === 5 ? ' ' : '');
  texts.set(frame, text);
  return text;
}

/**
 * Writes a game in the one form that this package uses, which {@link parseGame} reads back.
 * It refuses a game with a frame still waiting behind later ones, which notation cannot show.
 *
 * @example
 * formatGame([10, 7, 3, 9, 0]); // 'X 7/ 9-'
 */
export function formatGame(game: GameInput, options?: RulesOption): string {
  return writeFrames(framesOf(game, options));
}

export function writeFrames(frames: readonly Frame[]): string {
  const begun = frames.slice(0, frames.findLastIndex(({ balls }) => balls.length > 0) + 1);
  const waiting = begun.slice(0, -1).findIndex(({ done }) => !done);
  if (waiting >= 0) throw shortFrame(begun[waiting]!, waiting);
  return begun.map(formatFrame).join(frames[0]!.rules.pins === 5 ? ' | ' : ' ');
}
