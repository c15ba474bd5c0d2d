import { describeAction, describeState, isOver, type State } from '@games/fish';
import { formatSave, history, parseSave, replay, seating, type SavedGame } from '@games/fish/save';
import type { SavedKind } from '../shell/saves.js';
import { drawPosition, drawStatus } from './drawing.js';

/** A replay draws every step of one save, which is played through only once. */
const histories = new WeakMap<SavedGame, State[]>();

export const saved: SavedKind<SavedGame> = {
  name: 'fish',
  parse: parseSave,
  format: formatSave,
  isOver: (save) => isOver(replay(save)),

  summary(save) {
    const { names } = seating(save);
    return `${Object.values(names).join(', ')}: ${describeState(replay(save), { names })}`;
  },

  step(save, count, style) {
    const states = histories.get(save) ?? history(save);
    histories.set(save, states);
    const { names } = seating(save);
    const state = states[count]!;
    const action = save.actions[count - 1];
    return {
      note: action ? describeAction(states[count - 1]!, action, { names }) : 'The game starts',
      drawing: [...drawPosition(state, { names }, style), drawStatus(state, names, style)],
      state,
    };
  },
};
