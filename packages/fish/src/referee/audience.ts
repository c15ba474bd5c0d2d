import { messageOf } from '@games/core';
import { unexpected } from '../check.js';
import type { Action, Color, State } from '../game/state.js';

/** What observers hear: the start, each action with the state after it, and the end. */
export type GameEvent =
  | {
      /** The game is about to start. */
      readonly type: 'start';
      /** The state that the referee was given. */
      readonly state: State;
    }
  | {
      /** A player has acted, or has been removed. */
      readonly type: 'action';
      /** What was done. */
      readonly action: Action;
      /** The state after it. */
      readonly state: State;
    }
  | {
      /** The game has ended. */
      readonly type: 'end';
      /** Who has won, in seating order. */
      readonly winners: readonly Color[];
      /** The final state. */
      readonly state: State;
    };

/** Watches a game. It is not waited for, and hears no more once it has failed. */
export type Observer = (event: GameEvent) => unknown;

/** The observers of a game, none of whom can disturb it. */
export class Audience {
  readonly errors: string[] = [];
  private readonly observers: Set<Observer>;

  constructor(observers: readonly Observer[]) {
    const given: unknown = observers;
    if (!Array.isArray(given) || !given.every((observer) => typeof observer === 'function')) {
      throw unexpected('observers', 'a list of functions', given);
    }
    this.observers = new Set(observers);
  }

  tell(event: GameEvent): void {
    for (const observer of this.observers) void this.tellOne(observer, event);
  }

  private async tellOne(observer: Observer, event: GameEvent): Promise<void> {
    try {
      await observer(structuredClone(event));
    } catch (error) {
      if (this.observers.delete(observer)) this.errors.push(messageOf(error));
    }
  }
}
