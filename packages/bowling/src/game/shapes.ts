// The shapes of actions and setups. What their numbers may be is for the rules to say.
import { FORFEIT_MESSAGE_LENGTH, forfeitReasons, isList } from '@games/core';
import { byType, flag, list, oneOf, record, text, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { limits } from '../limits.js';

function makeShapes() {
  const number = v.number('a number');
  const name = text(limits.nameLength);
  const seat = record({ name, team: v.optional(name), handicap: v.optional(number) });
  const [player, option] = [number, v.optional(flag)];
  const details = record({
    count: v.optional(number),
    pins: v.optional(list(number, 10, 'pins')),
    foul: option,
    split: option,
  });
  const ball = v.lazy((value) => (typeof value === 'number' ? number : details));
  const [balls, frames] = [list(ball, 30, 'balls'), list(list(ball, 3, 'balls'), 10, 'frames')];
  const game = v.lazy((value) =>
    typeof value === 'string' ? v.string() : isList(value) && isList(value[0]) ? frames : balls,
  );
  const message = v.optional(text(FORFEIT_MESSAGE_LENGTH));
  const forfeit = { player, reason: oneOf(forfeitReasons), message };
  const actionWith = (result: Schema<v.InferOutput<typeof ball>>) =>
    byType({
      bowl: { player, result },
      correct: { player, frame: number, ball: number, result, drop: option, keepSpare: option },
      skip: { player },
      resume: { player },
      add: { player, seat },
      forfeit,
    });
  return {
    action: actionWith(ball),
    /** Leaves a bad ball to the frame's rules, which can say where it is. */
    actionWithAnyBall: actionWith(v.any()),
    absences: record({
      skipped: list(number, limits.bowlers, 'seats'),
      forfeits: list(record(forfeit), limits.bowlers, 'forfeits'),
    }),
    rules: record({
      name,
      pins: oneOf([10, 5]),
      ballsPerFrame: oneOf([2, 3]),
      strikeCount: number,
      bonus: oneOf(['next-balls', 'current-frame']),
      foulPenalty: number,
    }),
    setup: record({
      seats: list(seat, limits.bowlers, 'bowlers'),
      games: v.optional(list(game, limits.bowlers, 'games')),
      night: v.optional(name),
    }),
  };
}

// One call that is marked as pure lets a bundle that only scores leave them all out.
export const shapes = /* @__PURE__ */ makeShapes();
