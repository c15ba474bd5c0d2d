import { describeState, isOver } from '@games/fish';
import { formatSave, history, parseSave, seating, undo, type SavedGame } from '@games/fish/save';
import { listed, remembered, type Format } from '../shell/index.js';

/** The position at the start, and after each action. */
export const statesOf = remembered(history);

export const seatingOf = remembered(seating);

export const format: Format<SavedGame> = {
  game: 'fish',
  name: 'games/fish',
  route: 'game',
  parse: parseSave,
  format: formatSave,
  undo,
  summarize(save) {
    const { names } = seatingOf(save);
    const state = statesOf(save).at(-1)!;
    return {
      title: listed(Object.values(names)),
      status: describeState(state, { names }),
      finished: isOver(state),
    };
  },
};
