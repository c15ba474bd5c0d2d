import {
  apply,
  formatCell,
  parseCell,
  playerView,
  type Action,
  type State,
} from '@games/battleship';
import { undo, type SavedGame } from '@games/battleship/save';
import type { Dialogue } from '../shell/dialogue.js';
import { InputError } from '../shell/errors.js';
import { advise, describeAdvice, type Advice } from './advice.js';

/** Asks the person whose turn it is for a shot or a salvo, and gives hints on the way. */
export async function askFiring(
  save: SavedGame,
  state: State,
  dialogue: Dialogue,
): Promise<Action | 'undo'> {
  const player = state.turn;
  const view = playerView(state, player);
  const salvo = view.shotsDue;

  function read(answer: string): Action | 'undo' | Advice {
    if (/^(\?|hint)$/i.test(answer)) return advise(view, { level: 'expert', salvo });
    if (/^(u|undo)$/i.test(answer)) {
      if (undo(save)) return 'undo';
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

  for (;;) {
    const choice = await dialogue.ask(salvo === 1 ? 'Fire at:' : `Fire at ${salvo} cells:`, read);
    if (choice === 'undo' || 'type' in choice) return choice;
    dialogue.screen.say(describeAdvice(choice));
  }
}
