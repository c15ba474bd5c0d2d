import { isRecord, type Contestant as Seated, type Step } from '@games/core';
import { checkInteger, unexpected } from '../check.js';
import { canMove } from '../game/play.js';
import type { Rules } from '../game/rules.js';
import { readAction } from '../game/shapes.js';
import { colors, copyPlayer, type Action, type Color, type State } from '../game/state.js';
import { limits } from '../limits.js';

/** What a contestant is told before the first turn. */
export interface Introduction {
  /** The contestant's own colour. */
  readonly color: Color;
  /** The other players, in seating order. */
  readonly opponents: readonly Color[];
  /** The rules of this game. */
  readonly rules: Rules;
}

/** A player, as a referee sees it. Every method may be asynchronous, and gets copies of its own. */
export interface Contestant {
  /** Hears who plays, and by which rules. */
  start?(introduction: Introduction): unknown;
  /** Chooses a placement or a move. `since` holds the others' actions since its last turn. */
  act(state: State, since: readonly Action[]): Action | PromiseLike<Action>;
  /** Hears the result, unless it was removed. A failure here changes nothing. */
  end?(won: boolean): unknown;
  /** Called exactly once, on removal or when the game stops: the moment to end a process. */
  release?(): unknown;
  /** Its own time for each call, in place of the referee's. */
  readonly timeMs?: number | undefined;
}

/** A contestant as the shared loop calls it. It gets only copies, and is not called when stuck. */
export function seat(color: Color, contestant: Contestant): Seated<State, Action> {
  const given: unknown = contestant;
  if (!isRecord(given) || typeof given.act !== 'function') {
    throw unexpected('contestant', 'an object with an act method', given);
  }
  const { timeMs } = contestant;
  let heard = 0;
  return {
    timeMs: timeMs === undefined ? timeMs : checkInteger('timeMs', timeMs, 1, limits.timeMs),
    start({ players, rules }) {
      const opponents = players.map((player) => player.color).filter((other) => other !== color);
      return contestant.start?.({ color, opponents, rules: { ...rules } });
    },
    act(state, steps) {
      // Only a parsed position can start with a player who is stuck.
      if (steps.length === 0 && state.phase === 'moving' && !canMove(state, color))
        return { type: 'skip', player: color };
      const since = steps.slice(heard).map((step) => readAction(actionOf(step)));
      heard = steps.length + 1;
      return contestant.act(copyState(state), since);
    },
    end: (won) => contestant.end?.(won),
    release: () => contestant.release?.(),
  };
}

/** This referee removes where a host would forfeit, since the course lets a lone survivor play on. */
export function actionOf(step: Step<Action>): Action {
  if ('action' in step) return step.action;
  return {
    type: 'remove',
    player: colors[step.seat]!,
    reason: step.forfeit,
    message: step.message,
  };
}

/** Several times faster than `structuredClone`, which would take most of a referee's time. */
function copyState(state: State): State {
  return {
    ...state,
    rules: { ...state.rules },
    board: state.board.map((cells) => cells.slice()),
    players: state.players.map(copyPlayer),
    removed: state.removed.map((removal) => ({ ...removal })),
  };
}
