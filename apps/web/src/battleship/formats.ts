import { chart, describeStatus, isOver } from '@games/battleship';
import {
  formatNotes,
  formatSave,
  formatShared,
  parseNotes,
  parseSave,
  replay,
  undo,
  type Seat,
  type Notes,
  type SavedGame,
} from '@games/battleship/save';
import { counted, remembered, type Format } from '../shell/index.js';
import { rulesTitle, UNNAMED } from './words.js';

export const stateOf = remembered((save: SavedGame) => replay(save));

export const gameFormat: Format<SavedGame> = {
  game: 'battleship',
  name: 'games/battleship',
  route: 'game',
  parse: parseSave,
  format: formatSave,
  undo,
  summarize(save) {
    const state = stateOf(save);
    const { seats } = save.setup;
    const hasBot = seats.some(({ bot }) => bot);
    const nameOf = ({ name, bot }: Seat) => (hasBot && !bot && name === UNNAMED ? 'You' : name);
    const names = [nameOf(seats[0]), nameOf(seats[1])] as const;
    return {
      title: names.join(' and '),
      status: `${rulesTitle(save.rules)} · ${describeStatus(state, names)}`,
      finished: isOver(state),
    };
  },
  view: (save) => (isOver(stateOf(save)) ? undefined : formatShared(save)),
};

export const notesFormat: Format<Notes> = {
  game: 'battleship',
  name: 'games/battleship-notes',
  route: 'assistant',
  parse: parseNotes,
  format: formatNotes,
  summarize: ({ rules, opponent, actions }) => ({
    title: opponent ? `Assistant against ${opponent}` : 'Assistant',
    status: `${rulesTitle(rules)} · ${counted(actions.length, 'shot')}`,
    finished: chart({ rules, shots: actions }).defeated,
  }),
};
