import { messageOf } from '@games/core';
import { unexpected } from '../check.js';
import type { Action, Color, State } from '../game/state.js';

/** What observers hear: the start, each action with the state after it, and the end. */
export type GameEvent =
  | { readonly type: 'start'; readonly state: State }
  | { readonly type: 'action'; readonly action: Action; readonly state: State }
  | { readonly type: 'end'; readonly winners: readonly Color[]; readonly state: State };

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
