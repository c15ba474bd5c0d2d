import { apply, isOver, whoseTurn, opponent, playerView, spectatorView } from '@games/battleship';
import { formatSave, parseSave, replay, type SavedGame } from '@games/battleship/save';
import { quantity } from '../shell/quantity.js';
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
    const player = whoseTurn(state) ?? state.turn;
    const shots = playerView(state, player).shots.length;
    if (isOver(state)) {
      return `${seatName(save, player)} beat ${seatName(save, opponent(player))} in ${quantity(shots, 'shot')}`;
    }
    const stage = state.phase === 'placing' ? 'placing ships' : `shot ${shots + 1}`;
    return `${seatName(save, 0)} and ${seatName(save, 1)}, ${stage}`;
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
