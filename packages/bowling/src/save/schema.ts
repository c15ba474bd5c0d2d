// The shape of a save. What its numbers may be is for the rules to say, when it is replayed.
import { FORFEIT_MESSAGE_LENGTH, forfeitReasons, isList } from '@games/core';
import { byType, flag, list, oneOf, record, text, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import type { Action } from '../game/actions.js';
import type { Setup } from '../game/state.js';
import { limits } from '../limits.js';
import type { Ball } from '../scoring/ball.js';
import type { GameInput } from '../scoring/frames.js';
import type { Rules } from '../scoring/rules.js';

const number = v.number('a number');
const name = text(limits.nameLength);

const ballDetails = record({
  count: v.optional(number),
  pins: v.optional(list(number, 10, 'pins')),
  foul: v.optional(flag),
  split: v.optional(flag),
});

const ball: Schema<Ball> = v.lazy((value) => (typeof value === 'number' ? number : ballDetails));

const notation = v.string();
const balls = list(ball, 30, 'balls');
const frames = list(list(ball, 3, 'balls'), 10, 'frames');

const game: Schema<GameInput> = v.lazy((value) => {
  if (typeof value === 'string') return notation;
  return isList(value) && isList(value[0]) ? frames : balls;
});

const seat = record({ name, team: v.optional(name), handicap: v.optional(number) });

export const rulesSchema: Schema<Rules> = record({
  name,
  pins: oneOf([10, 5]),
  ballsPerFrame: oneOf([2, 3]),
  strikeCount: number,
  bonus: oneOf(['next-balls', 'current-frame']),
  foulPenalty: number,
});

export const setupSchema: Schema<Setup> = record({
  seats: list(seat, limits.bowlers, 'bowlers'),
  games: v.optional(list(game, limits.bowlers, 'games')),
  night: v.optional(name),
});

export const actionSchema: Schema<Action> = byType({
  bowl: { player: number, result: ball },
  correct: {
    player: number,
    frame: number,
    ball: number,
    result: ball,
    drop: v.optional(flag),
    keepSpare: v.optional(flag),
  },
  skip: { player: number },
  resume: { player: number },
  add: { player: number, seat },
  forfeit: {
    player: number,
    reason: oneOf(forfeitReasons),
    message: v.optional(text(FORFEIT_MESSAGE_LENGTH)),
  },
});
