import { presetOf, type State } from '@games/fish';
import { remoteSeat } from '@games/fish/course';
import { game } from '@games/fish/host';
import type { SavedGame } from '@games/fish/save';
import { newsBetween } from '../online/follow.js';
import type { OnlineGame } from '../online/online-game.js';
import { environmentOf } from './arena.js';
import { builtIns, chooserOf } from './built-ins.js';
import { noteOn, saved } from './saved.js';
import { askWish, drawTable } from './turn.js';

/** Fish in `games join`. */
export function online(): OnlineGame<State, SavedGame> {
  return {
    bots: {
      host: game,
      builtIns,
      builtIn(kind, timeMs) {
        const choose = chooserOf(kind);
        return { choose: ({ view }) => [choose(view, { timeMs })] };
      },
      environment: ({ rules }, timeMs) => environmentOf(presetOf(rules) ?? 'course', timeMs),
      remote: (send, seat) => remoteSeat(seat, send),
      check: (state, seat, action) => void game.apply(state, seat, action),
    },
    draw: ({ save }, screen) => drawTable(save, {}, screen),
    ask: async ({ save }, dialogue) => [await askWish(save, dialogue)],
    news: (before, now) => newsBetween(before.save, now.save, noteOn),
    result: ({ save }, style) => saved.step(save, save.actions.length, style).drawing,
  };
}
