import { describeAction, describeState, isOver } from '@games/fish';
import { formatSave, history, parseSave, replay, seating, type SavedGame } from '@games/fish/save';
import { keptHistory } from '../shell/history.js';
import type { SavedKind } from '../shell/saves.js';
import { drawPosition, drawStatus } from './drawing.js';

const historyOf = keptHistory(history);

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
    const states = historyOf(save);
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
