import { apply, describeStatus, isOver, spectatorView } from '@games/battleship';
import { formatSave, parseSave, replay, type SavedGame } from '@games/battleship/save';
import { keptHistory } from '../shell/history.js';
import type { SavedKind } from '../shell/saves.js';
import { drawBoards, narrate, titlesOf } from './scene.js';

const historyOf = keptHistory((save: SavedGame) => {
  const states = [replay(save, 0)];
  for (const action of save.actions) states.push(apply(states.at(-1)!, action));
  return states;
});

/** Battleship's saves. The replay of an unfinished game shows neither fleet. */
export const saved: SavedKind<SavedGame> = {
  name: 'battleship',
  parse: parseSave,
  format: formatSave,
  isOver: (save) => isOver(replay(save)),

  summary(save) {
    const state = replay(save);
    const [first, second] = save.setup.seats;
    const status = describeStatus(state, [first.name, second.name]);
    return `${titlesOf(save).join(' and ')}: ${status}`;
  },

  step(save, count, style) {
    const history = historyOf(save);
    const state = history[count]!;
    const shown = isOver(history.at(-1)!) ? state : spectatorView(state);
    return {
      note: narrate(save, count, state),
      drawing: drawBoards(titlesOf(save), shown, style),
      state: shown,
    };
  },
};
