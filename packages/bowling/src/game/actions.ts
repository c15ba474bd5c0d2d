import { isRecord, isWhole, unexpected } from '../arguments.js';
import type { Ball } from '../scoring/ball.js';
import { BowlingError, refusalOf, type Refusal } from '../errors.js';
import { bowl, tryBall, type Frame } from '../scoring/frame.js';
import { gameOf } from '../scoring/frames.js';
import { framesBySeat, type State } from './state.js';
import { frameBefore, gameOver, nextPlace, noSuchBall, type Place } from './turn.js';

/** The next ball of the bowler whose turn it is. */
export interface BowlAction {
  readonly type: 'bowl';
  readonly player: number;
  readonly result: Ball;
}

/** Changes a ball already bowled. No other frame changes, and this one may wait for a ball again. */
export interface CorrectAction extends Place {
  readonly type: 'correct';
  readonly result: Ball;
  /** Agrees to lose the frame's later balls if they no longer fit. Without it, that is refused. */
  readonly drop?: boolean;
}

/** What a scorer can do. */
export type Action = BowlAction | CorrectAction;

type Seats = readonly (readonly Frame[])[];

/** The frame that an action changes, as it becomes. */
interface Change {
  readonly index: number;
  readonly frame: Frame;
}

function bowlNext(state: State, seats: Seats, { player, result }: BowlAction): Change {
  const next = nextPlace(seats);
  if (!next) throw gameOver();
  if (player !== next.player) {
    const message = `It is ${state.seats[next.player]!.name}'s turn, in frame ${next.frame}.`;
    throw new BowlingError('out-of-turn', message, { player });
  }
  const index = next.frame - 1;
  return { index, frame: bowl(seats[player]![index]!, index, result) };
}

/** The frame with a later ball back in it, if that fits. A ball outlives its split mark. */
function keep(frame: Frame, ball: Ball): Frame | undefined {
  let next = tryBall(frame, ball);
  if ('code' in next && typeof ball === 'object') next = tryBall(frame, { ...ball, split: false });
  return 'code' in next ? undefined : next;
}

function correct(state: State, seats: Seats, action: CorrectAction): Change {
  const before = frameBefore(state, seats, action);
  const index = action.frame - 1;
  const old = seats[action.player]![index]!;
  if (action.ball > old.balls.length) throw noSuchBall(action);

  let frame = bowl(before, index, action.result);
  for (const ball of old.balls.slice(action.ball)) {
    const next = keep(frame, ball);
    if (!next) break;
    frame = next;
  }

  const dropped = old.scored.slice(frame.balls.length).map(({ mark }) => mark);
  if (dropped.length > 0 && action.drop !== true) {
    const place = { player: action.player, frame: action.frame, ball: action.ball };
    const lost = `${dropped.length > 1 ? 'balls' : 'ball'} after it (${dropped.join(' ')})`;
    const message = `Frame ${place.frame}, ball ${place.ball}: this correction would drop the ${lost}.`;
    throw new BowlingError('drops-balls', message, { ...place, dropped });
  }
  return { index, frame };
}

/** What an action does to these frames, which are the state's. */
export function changeBy(action: Action, state: State, seats: Seats): Change {
  const bad = (expected: string, value: unknown) => unexpected(expected, value, 'invalid-action');
  if (!isRecord(action)) throw bad('an action', action);
  const type: unknown = action.type;
  if (type !== 'bowl' && type !== 'correct') throw bad('"bowl" or "correct" as the type', type);
  if (!isWhole(action.player, 0, seats.length - 1)) {
    throw bad(`a seat from 0 to ${seats.length - 1} as the player`, action.player);
  }
  return action.type === 'bowl' ? bowlNext(state, seats, action) : correct(state, seats, action);
}

/**
 * The state after an action. Throws a `BowlingError` if it is illegal.
 *
 * @example
 * apply(createGame(), { type: 'bowl', player: 0, result: 7 });
 */
export function apply(state: State, action: Action): State {
  const seats = framesBySeat(state);
  const { index, frame } = changeBy(action, state, seats);
  const game = gameOf(seats[action.player]!.with(index, frame));
  return { ...state, games: state.games.with(action.player, game) };
}

/** Why {@link apply} would throw, or `undefined` if the action is legal. */
export function whyIllegal(state: State, action: Action): Refusal | undefined {
  try {
    changeBy(action, state, framesBySeat(state));
    return undefined;
  } catch (error) {
    return refusalOf(error);
  }
}
