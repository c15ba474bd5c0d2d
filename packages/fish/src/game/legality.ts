/** Why an action is refused. The kernel decides what is legal; this file finds the words. */
import type { ErrorCode, Refusal } from '../errors.js';
import { COMPASS } from '../kernel/grid.js';
import type { Kernel } from '../kernel/kernel.js';
import type { Action, Move, Place, Position, State } from './state.js';
import { formatTile } from '../notation/tile.js';

/** Judges a well-formed action. `kernel` holds `state`. */
export function judge(state: State, kernel: Kernel, action: Action): Refusal | undefined {
  const { player, type } = action;
  if (state.phase === 'over') return { code: 'game-over', message: 'The game is over.' };
  if (!state.players.some(({ color }) => color === player)) {
    return { code: 'unknown-player', message: `There is no ${player} player in the game.` };
  }
  if (type === 'remove' || type === 'forfeit') return undefined;
  const { color } = state.players[state.turn]!;
  if (player !== color) {
    return { code: 'out-of-turn', message: `It is ${color}'s turn, not ${player}'s.` };
  }
  if (state.phase === 'placing') {
    if (action.type === 'place') return placeRefusal(state, kernel, action);
    return { code: 'wrong-phase', message: `It is ${color}'s turn to place a penguin.` };
  }
  if (type === 'place') {
    return { code: 'wrong-phase', message: `Placing is over: it is ${color}'s turn to move.` };
  }
  if (type === 'move') return moveRefusal(state, kernel, action);
  if (!kernel.canMove(state.turn)) return undefined;
  return { code: 'must-move', message: 'A player who can move must move.' };
}

/** Which of the acting player's penguins stands at a position, or -1. */
export function penguinAt({ players, turn }: State, at: Position): number {
  return players[turn]!.penguins.findIndex((other) => other[0] === at[0] && other[1] === at[1]);
}

function placeRefusal(state: State, kernel: Kernel, { at }: Place): Refusal | undefined {
  const cell = kernel.cellAt(at);
  if (kernel.canPlace(cell)) return undefined;
  if (!kernel.isFree(cell)) return unfreeRefusal(state, at);
  const message = `Penguins start on one-fish tiles, and ${name(at)} has ${fishAt(state, at)}.`;
  return refuse('not-one-fish', at, message);
}

function moveRefusal(state: State, kernel: Kernel, move: Move): Refusal | undefined {
  const { player, from, to } = move;
  if (penguinAt(state, from) < 0) {
    return refuse('no-penguin', from, `There is no ${player} penguin on ${name(from)}.`);
  }
  if (!kernel.isFree(kernel.cellAt(to))) return unfreeRefusal(state, to);
  const across = 2 * (to[1] - from[1]) + (to[0] % 2) - (from[0] % 2);
  const down = to[0] - from[0];
  const distance = across === 0 ? Math.abs(down) / 2 : Math.abs(across);
  const direction = COMPASS.findIndex(
    (step) => step[0] * distance === across && step[1] * distance === down,
  );
  if (direction < 0) {
    const message = `Penguins slide in straight lines, and none leads from ${name(from)} to ${name(to)}.`;
    return refuse('not-straight', to, message);
  }
  const start = kernel.cellAt(from);
  const open = kernel.slide(start, direction);
  if (distance <= open) return undefined;
  const cell = start + (open + 1) * kernel.grid.steps[direction]!;
  const at = kernel.positionOf(cell);
  const obstacle = fishAt(state, at) > 0 ? 'penguin on' : 'hole at';
  return refuse('blocked', at, `The ${obstacle} ${name(at)} blocks the way to ${name(to)}.`);
}

function unfreeRefusal(state: State, at: Position): Refusal {
  return fishAt(state, at) > 0
    ? refuse('occupied', at, `A penguin already stands on ${name(at)}.`)
    : refuse('no-tile', at, `There is no tile at ${name(at)}.`);
}

const fishAt = ({ board }: State, at: Position) => board[at[0]]?.[at[1]] ?? 0;

const refuse = (code: ErrorCode, at: Position, message: string): Refusal => ({ code, message, at });

/** People read the tile's name, and programs sent its position. */
const name = (at: Position) => `${formatTile(at)} [${at[0]},${at[1]}]`;
