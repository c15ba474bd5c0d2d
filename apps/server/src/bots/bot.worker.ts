// The bots, each of which gets its seat's view and nothing else.
import type { PlayerView } from '@games/battleship';
import * as battleship from '@games/battleship/ai';
import type { State } from '@games/fish';
import * as fish from '@games/fish/ai';
import workerpool from 'workerpool';

workerpool.worker({
  fish: (view: State, level: fish.Level, timeMs: number) => [
    fish.chooseAction(view, { level, timeMs }),
  ],
  // Its opponent is a person without an account, so it expects what people do in general.
  battleship: (view: PlayerView, level: battleship.Level, timeMs: number) =>
    battleship.chooseActions(view, {
      level,
      timeMs,
      habits: battleship.learnHabits(view.rules, []),
    }),
});
