import { apply, describeStatus, isOver, spectatorView } from '@games/battleship';
import { formatSave, parseSave, replay, type SavedGame } from '@games/battleship/save';
import { keptHistory } from '../shell/history.js';
import type { SavedKind } from '../shell/saves.js';
import { drawBoards, narrate, seatName } from './scene.js';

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
    return `${seatName(save, 0)} and ${seatName(save, 1)}: ${status}`;
  },

  step(save, count, style) {
    const history = historyOf(save);
    const state = history[count]!;
    const finished = isOver(history.at(-1)!);
    return {
      note: narrate(save, count, state),
      drawing: drawBoards(save, state, finished ? 'all' : 'nobody', style),
      state: finished ? state : spectatorView(state),
    };
  },
};
