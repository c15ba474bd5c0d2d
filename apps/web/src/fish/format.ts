import { describeState, isOver } from '@games/fish';
import { formatSave, parseSave, replay, seating, undo, type SavedGame } from '@games/fish/save';
import type { Format } from '../shell/index.js';

export const format: Format<SavedGame> = {
  game: 'fish',
  name: 'games/fish',
  route: 'game',
  parse: parseSave,
  format: formatSave,
  undo,
  summarize(save) {
    const { names } = seating(save);
    const state = replay(save);
    return {
      title: new Intl.ListFormat('en-GB').format(Object.values(names)),
      status: describeState(state, { names }),
      finished: isOver(state),
    };
  },
};
