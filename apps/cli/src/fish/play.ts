import { describeAction, isOver, whoseTurn, type Action } from '@games/fish';
import { chooseAction, finishingActions } from '@games/fish/ai';
import { replay, seating, type SavedGame } from '@games/fish/save';
import { UsageError } from '../shell/errors.js';
import type { PlayOptions } from '../shell/options.js';
import { playGame, type Sitting } from '../shell/play.js';
import type { Terminal } from '../shell/terminal.js';
import { budgetOf, type BudgetOptions } from './budget.js';
import { newGame, type NewGameOptions } from './new-game.js';
import { saved } from './saved.js';
import { askWish, drawTable } from './turn.js';

export interface FishPlayOptions extends PlayOptions, NewGameOptions, BudgetOptions {}

/** `games fish play`: a game between people and bots. */
export async function play(
  seats: readonly string[],
  options: FishPlayOptions,
  terminal: Terminal,
): Promise<void> {
  if (options.resume !== undefined && seats.length > 0) {
    throw new UsageError('A resumed game has its players already.');
  }
  await playGame(
    saved,
    {
      create: (dialogue) => newGame(seats, options, dialogue, terminal),
      async play(sitting) {
        while (!isOver(replay(sitting.save))) await takeTurn(sitting, options);
      },
      result: (save, style) => saved.step(save, save.actions.length, style).drawing,
    },
    options,
    terminal,
  );
}

async function takeTurn(sitting: Sitting<SavedGame>, options: FishPlayOptions): Promise<void> {
  const { save, dialogue } = sitting;
  const state = replay(save);
  const level = seating(save).bots[whoseTurn(state)!];
  const seed = options.seed === undefined ? undefined : options.seed + save.actions.length;
  const thinking = { seed, ...budgetOf(options) };
  if (level) {
    dialogue.screen.show(drawTable(save, {}, dialogue.screen));
    return commit(sitting, chooseAction(state, { level, ...thinking }));
  }
  const wish = await askWish(save, dialogue, () => chooseAction(state, thinking));
  if (wish.type === 'undo') return sitting.commit(wish.save, 'The last turn is taken back');
  for (const action of wish.type === 'finish' ? finishingActions(state) : [wish]) {
    await commit(sitting, action);
  }
}

function commit(sitting: Sitting<SavedGame>, action: Action): Promise<void> {
  const { save } = sitting;
  const note = describeAction(replay(save), action, seating(save));
  return sitting.commit({ ...save, actions: [...save.actions, action] }, note);
}
