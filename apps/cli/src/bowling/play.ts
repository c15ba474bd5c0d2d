import { apply, isOver } from '@games/bowling';
import { replay, undo, type SavedGame } from '@games/bowling/save';
import { UsageError } from '../shell/errors.js';
import { playGame, type Sitting } from '../shell/play.js';
import type { Terminal } from '../shell/terminal.js';
import { describe } from './describe.js';
import { askForGame, newSheet, seatsOf, type BowlingPlayOptions } from './new-game.js';
import { drawResult } from './result.js';
import { saved } from './saved.js';
import { Scorer } from './scorer.js';

/** `review` gives a person the chance to mend the last ball before the game is closed. */
async function keepScore(game: Sitting<SavedGame>, scorer: Scorer, review: boolean): Promise<void> {
  let state = replay(game.save);
  let note = 'Type each ball, or undo, fix, skip, add, help or quit.';
  while (review || !isOver(state)) {
    const wish = await scorer.ask(state, note, game.dialogue);
    if (wish === 'done') return;
    if (wish !== 'undo') {
      for (const action of wish) {
        const before = state;
        state = apply(before, action);
        note = describe(action, before, state);
        await game.commit({ ...game.save, actions: [...game.save.actions, action] }, note);
      }
      continue;
    }
    const undone = undo(game.save);
    if (!undone) {
      note = 'There is nothing to undo.';
      continue;
    }
    const after = state;
    state = replay(undone);
    note = `Undone: ${describe(game.save.actions.at(-1)!, state, after)}`;
    await game.commit(undone, note);
  }
}

/** `games bowling play`. */
export async function playBowling(
  names: readonly string[],
  options: BowlingPlayOptions,
  terminal: Terminal,
): Promise<void> {
  if (names.length > 0 && options.resume !== undefined) {
    throw new UsageError('A game that is resumed has its bowlers already.');
  }
  const { variant, handicaps, teams, forward = false } = options;
  await playGame(
    saved,
    {
      create: (dialogue) =>
        names.length === 0 && terminal.interactive
          ? askForGame(dialogue, options)
          : newSheet(variant, seatsOf(names, handicaps, teams)),
      play: (game) => keepScore(game, new Scorer(forward), terminal.interactive),
      reopens: true,
      result: (save, style) => drawResult(replay(save), style, forward),
    },
    options,
    terminal,
  );
}
