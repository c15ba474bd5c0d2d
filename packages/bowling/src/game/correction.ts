import { BowlingError } from '../errors.js';
import type { Ball, ScoredBall } from '../scoring/ball.js';
import { bowl, pinsStanding, tryBall, type Frame } from '../scoring/frame.js';
import type { Sheet } from './sheet.js';
import { frameBefore, noSuchBall, type Place } from './turn.js';

/** Changes a ball already bowled. No other frame changes, and this one may wait for a ball again. */
export interface CorrectAction extends Place {
  /** A ball is corrected. */
  readonly type: 'correct';
  /** What the ball really did. */
  readonly result: Ball;
  /** Agrees to lose the frame's later balls if they no longer fit. Without it, that is refused. */
  readonly drop?: boolean;
  /** A later spare stays a spare, so that `7/` becomes `6/`. Without it, it keeps its count. */
  readonly keepSpare?: boolean;
}

function fitted(frame: Frame, ball: Ball): Frame | undefined {
  const next = tryBall(frame, ball);
  return 'code' in next ? undefined : next;
}

/** The frame with a later ball back in it, if that fits. A ball outlives its split mark. */
function withBall(frame: Frame, ball: Ball): Frame | undefined {
  if (typeof ball === 'number') return fitted(frame, ball);
  return fitted(frame, ball) ?? fitted(frame, { ...ball, split: false });
}

/** The frame with a later spare back in it, if it still has a rack to pick up. */
function withSpare(frame: Frame, ball: Ball, { foul }: ScoredBall): Frame | undefined {
  if (frame.rack.length !== 1) return undefined;
  const named = typeof ball === 'object' && ball.pins;
  const pins = named ? pinsStanding(frame.rules, frame.rack) : undefined;
  return fitted(frame, { count: frame.standing, pins, foul });
}

/** The frame of a correction, as it becomes. */
export function corrected(sheet: Sheet, action: CorrectAction): Frame {
  const place = { player: action.player, frame: action.frame, ball: action.ball };
  const before = frameBefore(sheet, place);
  const old = sheet.frames[place.player]![place.frame - 1]!;
  if (place.ball > old.balls.length) throw noSuchBall(place);

  let frame = bowl(before, place.frame - 1, action.result);
  for (let i = place.ball; i < old.balls.length; i++) {
    const ball = old.balls[i]!;
    const scored = old.scored[i]!;
    const staysSpare = action.keepSpare && scored.attempt === 2 && scored.left === 0;
    const next = staysSpare ? withSpare(frame, ball, scored) : withBall(frame, ball);
    if (!next) break;
    frame = next;
  }

  const dropped = old.scored.slice(frame.balls.length).map(({ mark }) => mark);
  if (dropped.length === 0 || action.drop) return frame;
  const lost = `${dropped.length > 1 ? 'balls' : 'ball'} after it (${dropped.join(' ')})`;
  const message = `Frame ${place.frame}, ball ${place.ball}: this correction would drop the ${lost}.`;
  throw new BowlingError('drops-balls', message, { ...place, dropped });
}
