// How a game is played between devices. The games describe it, and src/online does it.
import { createContext, type ComponentType, type ReactNode } from 'react';

/** A game in which each device has a seat of its own. */
export interface SeatedOffer {
  /** The numbers of players that are possible. */
  readonly players: readonly number[];
  /** The presets, the usual one first. */
  readonly rules: readonly { value: string; label: string; hint: string }[];
  /** The levels of the bots that can take a spare seat. */
  readonly bots: readonly { value: string; label: string }[];
}

/** How a shared sheet starts, as the engine's `/host` takes it. */
interface NewSheet {
  readonly seats: readonly { readonly name: string }[];
  readonly rules: unknown;
  readonly setup: Readonly<Record<string, unknown>>;
}

/** A game without secrets, in which every device may act for everybody. */
export interface SharedOffer<View = unknown, Action = unknown> {
  readonly Form: ComponentType<{ onStart: (sheet: NewSheet) => void }>;
  /** The view after an action, which is shown before the server has answered. */
  predict(view: View, action: Action): View;
  /** Whether `action`, made just after another device's `last`, reports the same event. */
  repeats(last: Action, action: Action): boolean;
}

/** The pages of online play, which the entry point gives to `App` if a games server is there. */
export interface OnlineScreens {
  /** The screen at `#/<key>/<id>/<invite>`, where a link leads before its game is known. */
  readonly links: Readonly<Record<string, (id: string, invite: string) => ReactNode>>;
  /** The screen at `#/<game>/<key>/<id>`. */
  readonly routes: Readonly<Record<string, (game: string, id: string) => ReactNode>>;
}

/** Whether a games server serves the site. Without one, nothing of online play shows. */
export const ServedContext = createContext(false);
