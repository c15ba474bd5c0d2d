import { formatCell, parseCell, type Action, type Cell, type PlayerView } from '@games/battleship';
import type { Habits } from '@games/battleship/ai';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { advise, describeAdvice, type Advice } from './advice.js';
import { legend } from './draw.js';
import { legal } from './legal.js';
import { drawBattle, type Battle } from './scene.js';
import { LOOK_HELP, readLook } from './window.js';

/** What a player has only at a game on this computer. */
interface Aids {
  readonly canUndo: boolean;
  /** What a hint expects of the other fleet. */
  readonly habits: Habits | undefined;
}

const HELP = [
  'Your board is on the left, and the one to fire at is on the right.',
  'Brackets mark the latest shots.',
  '',
  'B7          fires at that cell; a salvo is several cells, such as B7 C3 J10',
  LOOK_HELP,
];

const AIDS_HELP = [
  'hint        shows where the expert would fire',
  'undo        takes back your last turn against the computer',
  'quit        stops for now; the game is saved after every turn',
];

const ONLINE_HELP = [
  'resign      gives up the game',
  'quit        stops for now, and keeps your seat',
];

/** Asks the person whose turn it is for a shot or a salvo, with aids unless the game is online. */
export async function askFiring(
  battle: Battle,
  view: PlayerView,
  dialogue: Dialogue,
  aids?: Aids,
): Promise<Action | 'undo'> {
  const { screen } = dialogue;
  const { rules, player, shotsDue: salvo } = view;

  function read(answer: string): Action | 'undo' | Advice | { look: Cell } {
    const look = readLook(answer, rules);
    if (look) return { look };
    if (!aids && /^(\?|hint|u|undo)$/i.test(answer)) {
      throw new InputError('An online game has no hints or undo.');
    }
    if (/^(\?|hint)$/i.test(answer)) return advise(view, { level: 'expert', salvo }, aids?.habits);
    if (/^(u|undo)$/i.test(answer)) {
      if (aids?.canUndo) return 'undo';
      throw new InputError('Only your own shots against the computer can be taken back.');
    }
    // A salvo's cells are parted where a letter follows a gap, so that "B 7" stays one cell.
    const cells = answer
      .split(/[\s,;]+(?=[a-z])/i)
      .map((text) => formatCell(parseCell(text, rules)));
    return legal(view, { type: 'fire', player, at: cells.length === 1 ? cells[0]! : cells });
  }

  const show = (look?: Cell) => {
    const words = `Also: ${aids ? 'hint, undo' : 'resign'}, look, help.`;
    const caption = `${legend(screen.colors)}   ${screen.colors.dim(words)}`;
    screen.show(drawBattle(battle, view, { caption, look }, screen));
  };

  show();
  for (;;) {
    const question = salvo === 1 ? 'Fire at:' : `Fire at ${salvo} cells:`;
    const wish = await dialogue.ask(question, read, [...HELP, ...(aids ? AIDS_HELP : ONLINE_HELP)]);
    if (wish === 'undo' || 'type' in wish) return wish;
    if ('look' in wish) {
      show(wish.look);
      continue;
    }
    if (screen.lines !== undefined) show(wish.aim[0]);
    screen.say(describeAdvice(wish));
  }
}
