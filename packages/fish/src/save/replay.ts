/** The states and the seats of a saved game. */
import { within } from '@games/core';
import { looseRecord } from '@games/core/schema';
import { checkInteger, checkRecord, read } from '../check.js';
import { capitalised, nameOf, type Names } from '../game/commentary.js';
import { formatState, readState } from '../course/state-json.js';
import { FishError } from '../errors.js';
import { advance } from '../game/play.js';
import { lend } from '../kernel/load.js';
import { createGame } from '../game/setup.js';
import { colors, type Color, type State } from '../game/state.js';
import { giveTurn } from '../game/turn.js';
import type { Level } from '../ai/levels.js';
import { savedFields, seatsSchema, type SavedGame, type Seat, type Setup } from './saved-game.js';

/** The seats of a saved game, by colour. */
export interface Seating {
  /** In the order of play, with those who have been removed. */
  readonly colors: readonly Color[];
  /** A person without a name goes by their colour, and a bot by its level. */
  readonly names: Names;
  /** People have no entry. */
  readonly bots: Readonly<Partial<Record<Color, Level>>>;
}

/** The setup of a game that starts in a state. The first seat is for the player to act. */
export function setupOf(state: State, seats: readonly Seat[]): Setup {
  read(seatsSchema, seats, 'seats');
  const { board, players, phase, penguinsEach } = formatState(state);
  if (phase === 'over') throw new FishError('game-over', 'A forfeit has ended this game.');
  const placing = phase === 'placing';
  if (penguinsEach) return { seats, board, players, placing, penguinsEach };
  const isNew = players.every(
    ({ color, score, tiles = 0, places }, seat) =>
      color === colors[seat] && score + tiles + places.length === 0,
  );
  return placing && isNew && players.length > 1
    ? { seats, board }
    : { seats, board, players, placing };
}

/** The state after the first `count` actions, or after all. */
export function replay(save: SavedGame, count?: number): State {
  const game = readGame(save);
  const played = count === undefined ? count : checkInteger('count', count, 0, game.actions.length);
  return playOut({ ...game, actions: game.actions.slice(0, played) }).at(-1)!;
}

/** Every state of a game: the one at the start, and one after each action. */
export function history(save: SavedGame): State[] {
  return playOut(readGame(save));
}

/** `history` for a game that has the right shape. */
export function playOut({ rules, setup, actions }: Contents): State[] {
  const { seats, board, players, placing, penguinsEach } = setup;
  let state = players
    ? readState(setup, '$.setup', placing ? 'placing' : 'moving', rules, penguinsEach)
    : createGame({ rules, board, players: seats.length });
  let kernel = lend(state);
  const states = [state];
  const path = () => `$.actions[${states.length - 1}]`;
  const place = () => ({ code: 'illegal-action', path: path() }) as const;
  return within(
    FishError,
    () => `${path()}: `,
    place,
    () => {
      for (const action of actions) {
        const { removed } = state;
        state = advance(state, kernel, action, giveTurn);
        if (state.removed !== removed) kernel = lend(state);
        states.push(state);
      }
      return states;
    },
  );
}

/** Who plays which colour. */
export function seating(save: SavedGame): Seating {
  const { seats, players } = read(savedFields.setup, checkRecord('save', save).setup);
  const order = players?.map(({ color }) => color) ?? colors.slice(0, seats.length);
  const names: Partial<Record<Color, string>> = {};
  const bots: Partial<Record<Color, Level>> = {};
  order.forEach((color, index) => {
    const seat = seats[index];
    names[color] = nameOf(color, {
      [color]: seat?.name === '' ? botName(seats, index) : seat?.name,
    });
    if (seat?.bot) bots[color] = seat.bot;
  });
  return { colors: order, names, bots };
}

/** The game before a person's last placement or move, or `undefined` if there is none. */
export function undo(save: SavedGame): SavedGame | undefined {
  const { bots } = seating(save);
  const last = readGame(save).actions.findLastIndex(
    ({ type, player }) => (type === 'place' || type === 'move') && !bots[player],
  );
  return last < 0 ? undefined : { ...save, actions: save.actions.slice(0, last) };
}

function botName(seats: readonly Seat[], index: number): string | undefined {
  const level = seats[index]?.bot;
  if (!level) return undefined;
  const hasTwin = seats.some(({ bot }, other) => bot === level && other !== index);
  return `${capitalised(level)} bot${hasTwin ? ` ${index + 1}` : ''}`;
}

type Contents = Pick<SavedGame, keyof typeof savedFields>;

const contentsSchema = looseRecord(savedFields);

/** A caller may have built or edited the save, so it is read afresh. */
const readGame = (save: SavedGame): Contents => read(contentsSchema, save, 'save');
