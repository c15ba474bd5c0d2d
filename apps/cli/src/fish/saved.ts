import { describeAction, describeState, isOver } from '@games/fish';
import { formatSave, history, parseSave, replay, seating, type SavedGame } from '@games/fish/save';
import { keptHistory } from '../shell/history.js';
import type { SavedKind } from '../shell/saves.js';
import { drawPosition, drawStatus } from './drawing.js';

const historyOf = keptHistory(history);

/** The last of a save's first `count` actions in words. */
export function noteOn(save: SavedGame, count: number): string {
  const action = save.actions[count - 1];
  if (!action) return 'The game starts';
  return describeAction(historyOf(save)[count - 1]!, action, { names: seating(save).names });
}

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
    const { names } = seating(save);
    const state = historyOf(save)[count]!;
    return {
      note: noteOn(save, count),
      drawing: [...drawPosition(state, { names }, style), drawStatus(state, names, style)],
      state,
    };
  },
};
