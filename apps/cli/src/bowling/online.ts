import type { State } from '@games/bowling';
import type { SavedGame } from '@games/bowling/save';
import { newsBetween } from '../online/follow.js';
import type { OnlineGame } from '../online/online-game.js';
import { shorten } from '../shell/layout.js';
import { plain } from '../shell/plain.js';
import { drawResult } from './result.js';
import { noteOn } from './saved.js';
import { drawSheetOn, Scorer } from './scorer.js';

/** Bowling in `games join`: a shared sheet, or one on which each bowler enters their own balls. */
export function online(): OnlineGame<State, SavedGame> {
  const scorer = new Scorer(false);
  let note = 'Type each ball, or fix, skip, help or quit.';
  return {
    isMendable: true,
    draw: ({ view, save }, screen) => [
      ...drawSheetOn(screen, view),
      shorten(plain(noteOn(save, save.actions.length)), screen.columns),
    ],
    ask: ({ view }, dialogue) => scorer.ask(view, note, dialogue),
    news(before, now) {
      const notes = newsBetween(before.save, now.save, noteOn);
      note = notes.at(-1) ?? note;
      return notes;
    },
    result: ({ view }, style) => drawResult(view, style),
  };
}
