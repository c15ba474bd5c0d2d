import { playerView, spectatorView, whoseTurn, type Action, type Player } from '@games/battleship';
import { addAction, type SavedGame } from '@games/battleship/save';
import { useMemo } from 'react';
import type { OpenGame } from '../../shell/index.js';
import { stateOf } from '../formats.js';
import { basisOf, useHabits } from '../solver/useHabits.js';
import { useSolver } from '../solver/useSolver.js';
import { startBattle } from '../start/battle.js';
import { UNNAMED } from '../words.js';
import { HandOver, useHolder } from './HandOver.js';
import { Play } from './Play.js';
import type { BattleTable } from './table.js';

const PLAYERS: readonly Player[] = [0, 1];

/**
 * A game on this device. It alone holds the State: it plays for the computer, and lays the table
 * with the view of whoever holds the device.
 */
export function LocalGame({ game }: { game: OpenGame<SavedGame> }) {
  const { save } = game;
  const { seats } = save.setup;
  const state = stateOf(save);
  const next = whoseTurn(state);
  const people = PLAYERS.filter((player) => !seats[player].bot);
  const isShared = people.length === 2;
  const { holder, take } = useHolder(save.actions, isShared ? next : undefined);
  const viewer = isShared ? holder : people[0];
  const view = useMemo(
    () => (viewer === undefined ? spectatorView(state) : playerView(state, viewer)),
    [state, viewer],
  );

  // Only the expert minds whom it plays.
  const person = seats.some(({ bot }) => bot === 'expert')
    ? seats.find(({ bot }) => !bot)
    : undefined;
  const name = person?.name === UNNAMED ? undefined : person?.name;
  const { habits, isLearning, error: habitsError } = useHabits(save, person && { name });

  const turn = useMemo(() => {
    if (next === undefined || isLearning) return undefined;
    const { bot: level, seed } = seats[next];
    return level && { view: playerView(state, next), options: { level, seed, habits } };
  }, [seats, state, next, habits, isLearning]);
  const { error = habitsError } = useSolver('turn', turn, (actions) => game.act(...actions));
  const computer = { habits, memory: habits && `The expert goes by ${basisOf(habits, name)}.` };

  function dispatch(...actions: Action[]): Promise<boolean> {
    if (actions.some(({ type }) => type !== 'place')) return game.dispatch(...actions);
    // A new arrangement takes the last one's place in the log, so Undo needs it as a step.
    return Promise.resolve(game.change(actions.reduce(addAction, save)));
  }

  const table: BattleTable = {
    view,
    names: seats.map(({ name }) => name),
    seats: viewer === undefined ? [] : [viewer],
    dispatch,
    // Between two people only an arrangement can be undone, since neither can forget an answer.
    history:
      !isShared || (holder !== undefined && view.phase === 'placing') ? game.history : undefined,
    rematch: () => startBattle(save.rules, seats),
  };
  const cover =
    isShared && next !== undefined && !('own' in view) ? (
      <HandOver key={next} view={view} names={table.names} player={next} onTaken={take} />
    ) : undefined;
  return (
    <Play
      table={table}
      isShared={isShared}
      cover={cover}
      computer={isShared ? undefined : computer}
      error={error}
    />
  );
}
