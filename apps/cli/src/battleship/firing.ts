import {
  apply,
  formatCell,
  parseCell,
  playerView,
  type Action,
  type Cell,
  type State,
} from '@games/battleship';
import type { SavedGame } from '@games/battleship/save';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { advise, describeAdvice, type Advice } from './advice.js';
import { legend } from './draw.js';
import { drawBattle } from './scene.js';
import { LOOK_HELP, readLook } from './window.js';

const HELP = [
  'Your board is on the left, and the one to fire at is on the right.',
  'Brackets mark the latest shots.',
  '',
  'B7          fires at that cell; a salvo is several cells, such as B7 C3 J10',
  'hint        shows where the expert would fire',
  LOOK_HELP,
  'undo        takes back your last turn against the computer',
  'quit        stops for now; the game is saved after every turn',
];

/** Asks the person whose turn it is for a shot or a salvo, and gives hints on the way. */
export async function askFiring(
  save: SavedGame,
  state: State,
  canUndo: boolean,
  dialogue: Dialogue,
): Promise<Action | 'undo'> {
  const { screen } = dialogue;
  const player = state.turn;
  const view = playerView(state, player);
  const salvo = view.shotsDue;

  function read(answer: string): Action | 'undo' | Advice | { look: Cell } {
    const look = readLook(answer, state.rules);
    if (look) return { look };
    if (/^(\?|hint)$/i.test(answer)) return advise(view, { level: 'expert', salvo });
    if (/^(u|undo)$/i.test(answer)) {
      if (canUndo) return 'undo';
      throw new InputError('Only your own shots against the computer can be taken back.');
    }
    // A salvo's cells are parted where a letter follows a gap, so that "B 7" stays one cell.
    const cells = answer
      .split(/[\s,;]+(?=[a-z])/i)
      .map((text) => formatCell(parseCell(text, state.rules)));
    const action: Action = { type: 'fire', player, at: cells.length === 1 ? cells[0]! : cells };
    apply(state, action);
    return action;
  }

  const show = (look?: Cell) => {
    const caption = `${legend(screen.colors)}   ${screen.colors.dim('Also: hint, undo, look, help.')}`;
    screen.show(drawBattle(save, state, { viewer: player, caption, look }, screen));
  };

  show();
  for (;;) {
    const question = salvo === 1 ? 'Fire at:' : `Fire at ${salvo} cells:`;
    const wish = await dialogue.ask(question, read, HELP);
    if (wish === 'undo' || 'type' in wish) return wish;
    if ('look' in wish) {
      show(wish.look);
      continue;
    }
    if (screen.lines !== undefined) show(wish.aim[0]);
    screen.say(describeAdvice(wish));
  }
}
