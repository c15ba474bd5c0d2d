/** The course's test harnesses for the board, the state and the tree: JSON value in, JSON value out. */
import { checkFields } from '../check.js';
import { courseState, readState, type CourseState } from './state-json.js';
import { FishError } from '../errors.js';
import { reachable } from '../game/play.js';
import { COMPASS } from '../kernel/grid.js';
import { Kernel } from '../kernel/kernel.js';
import { presets } from '../game/rules.js';
import { readBoard, readPosition } from '../game/shapes.js';
import type { Move, Position } from '../game/state.js';
import { gameTree } from '../game/tree.js';

/** The course's Action: a move, or `false` for none. */
export type CourseAction = false | [from: Position, to: Position];

/** `{"position", "board"}` → how many tiles one move can reach. */
export function xboard(input: unknown): number {
  const fields = checkFields('$', input, ['position', 'board']);
  const position = readPosition('$.position', fields.position);
  const board = readBoard('$.board', fields.board);
  const kernel = new Kernel({ rules: presets.course, board, players: [] });
  const cell = kernel.cellAt(position);
  if (kernel.isFree(cell)) return kernel.reach(cell);
  const message = `$.position is [${position.join()}], where the board has no tile.`;
  throw new FishError('no-tile', message, { path: '$.position', at: position });
}

/** State → the State after the first penguin steps to its first free neighbour, or `false`. */
export function xstate(input: unknown): CourseState | false {
  const state = readState(input, '$');
  const [first] = state.players;
  const from = first?.penguins[0];
  const to = from && reachable(state, from)[0];
  if (!first || !to) return false;
  return courseState(gameTree(state).child({ type: 'move', player: first.color, from, to }).state);
}

/** `{"state", "from", "to"}` → the next player's move to a neighbour of `to`, or `false`. */
export function xtree(input: unknown): CourseAction {
  const fields = checkFields('$', input, ['state', 'from', 'to']);
  const from = readPosition('$.from', fields.from);
  const to = readPosition('$.to', fields.to);
  const tree = gameTree(readState(fields.state, '$.state'));
  const move: Move = { type: 'move', player: tree.state.players[0]?.color ?? 'red', from, to };
  const refusal = tree.whyIllegal(move);
  if (refusal) {
    const path = ['no-penguin', 'game-over'].includes(refusal.code) ? '$.from' : '$.to';
    throw new FishError(refusal.code, `${path}: ${refusal.message}`, { at: refusal.at, path });
  }
  const replies = tree
    .child(move)
    .actions()
    .filter((action) => action.type === 'move');
  for (const [row, column] of neighbours(to)) {
    const reply = replies.find((action) => action.to[0] === row && action.to[1] === column);
    if (reply) return [reply.from, reply.to];
  }
  return false;
}

function neighbours([row, column]: Position): Position[] {
  return COMPASS.map(([dx, drow]) => [row + drow, (2 * column + (row % 2) + dx) >> 1]);
}
