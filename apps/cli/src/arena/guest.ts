/** A program in a seat of `play`. */
import { messageOf, type Contestant, type Game } from '@games/core';
import { UsageError } from '../shell/errors.js';
import { Program } from './program.js';

/**
 * A save marks a program's seat by this ending of its name. It never holds the command, since
 * resuming a file from someone else would then run whatever they liked.
 */
const MARK = ' (program)';
const LONGEST_NAME = 100;

/** The name under which a program is seated. */
export function guestName(name: string): string {
  return name.slice(0, LONGEST_NAME - MARK.length) + MARK;
}

/** For each seat, the command that plays it, if a program does. `commands` are in their order. */
export function commandsFor(
  names: readonly string[],
  commands: readonly string[],
): (string | undefined)[] {
  const guests = names.filter((name) => name.endsWith(MARK));
  if (commands.length > guests.length)
    throw new UsageError('A resumed game has its players already.');
  const unplayed = guests[commands.length];
  if (unplayed !== undefined) {
    throw new UsageError(
      `A save holds no command, so give it again for ${unplayed}: play "run:COMMAND" --resume.`,
    );
  }
  const left = [...commands];
  return names.map((name) => (name.endsWith(MARK) ? left.shift() : undefined));
}

interface Seating<State, Action, View> {
  readonly host: Game<State, Action, View>;
  readonly seat: number;
  readonly name: string;
  readonly command: string;
  readonly env: Record<string, string>;
  /** The time for each reply. */
  readonly timeMs: number;
  readonly remote: (send: (call: unknown) => unknown) => Contestant<View>;
}

/** Its failure stops the game but does not end it: its author can mend it, and resume. */
export class Guest<State, Action, View> {
  readonly #seating: Seating<State, Action, View>;
  readonly #program: Program;
  readonly #contestant: Contestant<View>;
  #hasStarted = false;

  constructor(seating: Seating<State, Action, View>) {
    this.#seating = seating;
    this.#program = new Program(seating.command, seating.env);
    this.#contestant = seating.remote((call) => this.#program.askWithin(call, seating.timeMs));
  }

  /** Its next action, which is legal. */
  act(state: State): Promise<Action> {
    const { host, seat } = this.#seating;
    return this.actOn(host.view(state, seat), (action) => host.apply(state, seat, action));
  }

  /** As `act`, where only a view is at hand. `check` throws for an illegal action. */
  async actOn(view: View, check: (action: Action) => unknown): Promise<Action> {
    const { host, seat, name } = this.#seating;
    try {
      if (!this.#hasStarted) await this.#contestant.start?.(view, seat);
      this.#hasStarted = true;
      const action = host.readAction(await this.#contestant.act(view, []));
      check(action);
      return action;
    } catch (error) {
      throw await this.#program.failure(name, messageOf(error));
    }
  }

  /** Tells it the result if there is one, and ends it. */
  leave(state: State): Promise<void> {
    const { host, seat } = this.#seating;
    const won = host.winners(state).includes(seat);
    return this.dismiss(host.isOver(state) ? { won, view: host.view(state, seat) } : undefined);
  }

  /** As `leave`, where only a view is at hand. */
  async dismiss(result: { won: boolean; view: View } | undefined): Promise<void> {
    try {
      if (this.#hasStarted && result) await this.#contestant.end?.(result.won, result.view);
    } catch {
      // The game is over, whatever it makes of that.
    }
    await this.#program.stop();
  }
}
