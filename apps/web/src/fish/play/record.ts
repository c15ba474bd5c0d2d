// What the screens read off a table: who sits where, and how the game came to be as it is.
import {
  colors,
  describeAction,
  describeEffects,
  type Action,
  type Color,
  type Names,
  type State,
} from '@games/fish';
import type { SavedGame, Seating } from '@games/fish/save';
import { useState } from 'react';
import type { Table } from '../../shell/index.js';
import { seatingOf, statesOf } from '../format.js';

export type FishTable = Table<State, Action, SavedGame>;

export interface Seats extends Seating {
  /** The colours that the people at this screen play. */
  readonly mine: readonly Color[];
}

export function seatsOf({
  save,
  names,
  seats,
}: Pick<FishTable, 'save' | 'names' | 'seats'>): Seats {
  const { colors: order, bots } = save
    ? seatingOf(save)
    : { colors: colors.slice(0, names.length), bots: {} };
  return {
    colors: order,
    bots,
    names: Object.fromEntries(order.map((color, seat) => [color, names[seat]])),
    mine: seats.map((seat) => order[seat]!),
  };
}

/**
 * The position on show: the present one, or one that the person has gone back to. That stays while
 * others play on. Without the table's `save` there is only the present.
 */
export function useRecord({ view, save }: FishTable, names: Names) {
  const actions = save?.actions ?? [];
  const states = save ? statesOf(save) : [];
  const [earlier, setEarlier] = useState<number>();
  const isLive = earlier === undefined || earlier >= actions.length;
  if (isLive && earlier !== undefined) setEarlier(undefined);

  const step = isLive ? actions.length : earlier;
  const [before, last] = [states[step - 1], actions[step - 1]];
  return {
    actions,
    step,
    goTo: setEarlier,
    isLive,
    state: isLive ? view : states[step]!,
    dealt: (save?.setup ?? view).board,
    last,
    /** The action that led here, and what followed from it, in sentences. */
    news: before && last && describeAction(before, last, { names }),
    effects: before && last ? describeEffects(before, last, { names }) : [],
  };
}
