import { chart, isOver, whoseTurn, playerView } from '@games/battleship';
import {
  formatNotes,
  formatSave,
  formatShared,
  parseNotes,
  parseSave,
  replay,
  type Notes,
  type SavedGame,
} from '@games/battleship/save';
import type { Format } from '../shell/index.js';
import { counted, nameOf, rulesName } from './words.js';

export const gameFormat: Format<SavedGame> = {
  game: 'battleship',
  name: 'games/battleship',
  route: 'game',
  parse: parseSave,
  format: formatSave,
  summarize(save) {
    const state = replay(save);
    const { seats } = save.setup;
    const player = whoseTurn(state) ?? state.turn;
    const shots = playerView(state, player).shots.length;
    const stages = {
      placing: 'Placing ships',
      firing: `Shot ${shots + 1}`,
      over: `${nameOf(seats, player)} won in ${counted(shots, 'shot')}`,
    };
    return {
      title: `${nameOf(seats, 0)} and ${nameOf(seats, 1)}`,
      status: `${rulesName(save.rules)} · ${stages[state.phase]}`,
      finished: isOver(state),
    };
  },
  view: (save) => (isOver(replay(save)) ? undefined : formatShared(save)),
};

export const notesFormat: Format<Notes> = {
  game: 'battleship',
  name: 'games/battleship-notes',
  route: 'assistant',
  parse: parseNotes,
  format: formatNotes,
  summarize: ({ rules, actions }) => ({
    title: 'Assistant',
    status: `${rulesName(rules)} · ${counted(actions.length, 'shot')}`,
    finished: chart({ rules, shots: actions }).defeated,
  }),
};
