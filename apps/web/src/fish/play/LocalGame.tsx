import { canMove, whoseTurn, type Action, type State } from '@games/fish';
import { createSave, type SavedGame, type Seating } from '@games/fish/save';
import { useState } from 'react';
import { createWorkers, startGame, useJob, type OpenGame } from '../../shell/index.js';
import { seatingOf, statesOf } from '../format.js';
import { Play } from './Play.js';
import type { FishTable } from './record.js';
import { useBot } from './useBot.js';

/** A decided game that is to be played out, each bot at its own level. */
export interface Ending {
  readonly state: State;
  readonly bots: Seating['bots'];
}

const finishers = createWorkers<Ending, Action[]>(
  () => new Worker(new URL('./finish.worker.ts', import.meta.url), { type: 'module' }),
);

/** A game on this device: it lays the table, and plays for the bots. */
export function LocalGame({ game }: { game: OpenGame<SavedGame> }) {
  const { save } = game;
  const { colors, names, bots } = seatingOf(save);
  const state = statesOf(save).at(-1)!;

  const [asked, setAsked] = useState<Ending>();
  const finishing = useJob(finishers, asked?.state === state ? asked : undefined, (rest) => {
    // As one change, so that one Undo takes all of it back.
    if (rest.length > 0) game.change({ actions: [...save.actions, ...rest] });
  });

  const player = finishing.running ? undefined : whoseTurn(state);
  // A pasted position can open with a stuck player, whom any bot will skip.
  const isStuck = player && state.phase === 'moving' && !canMove(state, player);
  const level = isStuck ? 'beginner' : player && bots[player];
  const bot = useBot(state, level, (action) => game.act(action));

  /** Starts another game with this one's first actions, and leaves this one as it is. */
  function branch(count: number) {
    const { rules, setup, actions } = save;
    startGame(game.format, createSave({ rules, setup, actions: actions.slice(0, count) }));
  }

  const table: FishTable = {
    view: state,
    names: colors.map((color) => names[color]!),
    seats: colors.flatMap((color, seat) => (bots[color] ? [] : [seat])),
    dispatch: game.dispatch,
    save,
    history: game.history,
    rematch: () => branch(0),
  };
  const local = {
    branch,
    finish: () => setAsked({ state, bots }),
    isFinishing: finishing.running,
    error: bot.error ?? finishing.error,
  };
  return <Play table={table} local={local} />;
}
