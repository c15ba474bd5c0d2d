import { checkInteger, describe, isRecord, read, unexpected } from '../check.js';
import { canMove, whyIllegal } from '../game/play.js';
import { limits } from '../limits.js';
import type { Rules } from '../game/rules.js';
import { actionSchema } from '../game/schemas.js';
import type { Action, Color, Position, Remove, State } from '../game/state.js';

/** What a contestant is told before the first turn. */
export interface Introduction {
  readonly color: Color;
  readonly opponents: readonly Color[];
  readonly rules: Rules;
}

/** A player, as a referee sees it. Every method may be asynchronous, and gets copies of its own. */
export interface Contestant {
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

/** The outcome of a call: what came back, or the removal that the call has earned. */
type Answer = { readonly reply: unknown } | Remove;

/** A contestant at the table. Nothing that it does makes a call here throw or wait for ever. */
export class Chair {
  private readonly color: Color;
  private readonly contestant: Contestant;
  private readonly timeMs: number;
  private heard = 0;
  private released = false;

  constructor(color: Color, contestant: Contestant, timeMs: number) {
    const given: unknown = contestant;
    if (!isRecord(given) || typeof given.act !== 'function') {
      throw unexpected('contestant', 'an object with an act method', given);
    }
    this.color = color;
    this.contestant = contestant;
    this.timeMs = checkInteger('timeMs', contestant.timeMs ?? timeMs, 1, limits.timeMs);
  }

  async start({ players, rules }: State, startMs: number): Promise<Remove | undefined> {
    const { color } = this;
    const opponents = players.flatMap((player) => (player.color === color ? [] : [player.color]));
    const introduction = { color, opponents, rules: { ...rules } };
    const answer = await this.call(() => this.contestant.start?.(introduction), startMs);
    return 'reply' in answer ? undefined : answer;
  }

  /** A legal action for this turn: the contestant's own, a forced skip, or its removal. */
  async act(state: State, actions: readonly Action[]): Promise<Action> {
    const player = this.color;
    if (state.phase === 'moving' && !canMove(state, player)) return { type: 'skip', player };
    const since = actions.slice(this.heard).map(copyAction);
    this.heard = actions.length + 1;
    const answer = await this.call(() => this.contestant.act(copyState(state), since));
    if (!('reply' in answer)) return answer;
    try {
      const action = read(actionSchema, answer.reply, 'action');
      if ('reason' in action) return this.removal('cheated', 'Only the referee removes.');
      const refusal = whyIllegal(state, action);
      return refusal ? this.removal('cheated', refusal.message) : action;
    } catch (error) {
      return this.removal('cheated', messageOf(error));
    }
  }

  async end(won: boolean): Promise<void> {
    if (!this.released) await this.call(() => this.contestant.end?.(won));
    await this.release();
  }

  async release(): Promise<void> {
    if (this.released) return;
    this.released = true;
    await this.call(() => this.contestant.release?.());
  }

  private async call(method: () => unknown, extraMs = 0): Promise<Answer> {
    const allowed = this.timeMs + extraMs;
    const late = this.removal('timed-out', `No answer came within ${allowed} ms.`);
    const deadline = performance.now() + allowed;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise((resolve) => (timer = setTimeout(resolve, allowed, late)));
    try {
      const reply = await Promise.race([method(), timeout]);
      // A method that blocks the thread holds up the timer too, so the clock has the last word.
      return reply === late || performance.now() > deadline ? late : { reply };
    } catch (error) {
      return this.removal('failed', messageOf(error));
    } finally {
      clearTimeout(timer);
    }
  }

  private removal(reason: Remove['reason'], message: string): Remove {
    return {
      type: 'remove',
      player: this.color,
      reason,
      message: message.slice(0, limits.messageLength),
    };
  }
}

/** Several times faster than `structuredClone`, which would take most of a referee's time. */
function copyState(state: State): State {
  return {
    ...state,
    rules: { ...state.rules },
    board: state.board.map((cells) => cells.slice()),
    players: state.players.map((player) => ({
      ...player,
      penguins: player.penguins.map(([row, column]): Position => [row, column]),
    })),
    removed: state.removed.map((removal) => ({ ...removal })),
  };
}

const copyAction = (action: Action) => read(actionSchema, action);

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  const message = isRecord(error) ? error.message : error;
  return typeof message === 'string' && message ? message : `It threw ${describe(error)}.`;
}
