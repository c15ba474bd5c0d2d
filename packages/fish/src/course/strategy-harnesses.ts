/** The course's test harnesses for the strategy and the referee. */
import { within } from '@games/core';
import { integer, limited, list, looseRecord, pair, text } from '@games/core/schema';
import * as v from 'valibot';
import { courseMove, coursePlacement } from '../ai/course-strategy.js';
import { createBoard } from '../game/board.js';
import { read, unexpected } from '../check.js';
import { readState } from './state-json.js';
import { FishError } from '../errors.js';
import { apply, whoseTurn } from '../game/play.js';
import { limits } from '../limits.js';
import { createGame } from '../game/setup.js';
import { winners } from '../game/standings.js';
import { colors, type Move, type State } from '../game/state.js';
import type { CourseAction } from './harnesses.js';

const depthSchema = limited(1, limits.depth);
const xstrategySchema = pair(depthSchema, v.unknown(), 'a [depth, State] pair');
const xrefSchema = looseRecord({
  row: limited(1, limits.rows),
  column: limited(1, limits.columns),
  fish: integer(1, limits.fish),
  players: list(
    pair(text(limits.nameLength), depthSchema, 'a [name, depth] pair'),
    colors.length,
    'players',
  ),
});

/** `[depth, State]` → the first player's move by the course's strategy, or `false`. */
export function xstrategy(input: unknown): CourseAction {
  const [depth, json] = read(xstrategySchema, input);
  const move = moveAt(readState(json, '$[1]'), depth, '$[0]');
  return move ? [move.from, move.to] : false;
}

/** `{"row", "column", "fish", "players"}` → the winners' names, when all play the course's way. */
export function xref(input: unknown): string[] {
  const { row, column, fish, players } = read(xrefSchema, input);
  if (players.length < 2) throw unexpected('$.players', 'a list of 2 to 4 players', players);
  const board = createBoard({ rows: row, columns: column, fish });
  let state = createGame({ board, players: players.length, crowded: true });
  for (let color = whoseTurn(state); color; color = whoseTurn(state)) {
    const seat = colors.indexOf(color);
    const action =
      state.phase === 'placing'
        ? coursePlacement(state)
        : moveAt(state, players[seat]![1], `$.players[${seat}][1]`);
    state = apply(state, action!);
  }
  return winners(state)
    .map((color) => players[colors.indexOf(color)]![0])
    .sort();
}

/** The course's move, for a depth that stands at `path` of the input and may prove out of reach. */
function moveAt(state: State, depth: number, path: string): Move | undefined {
  return within(FishError, `${path}: `, { path }, () => courseMove(state, depth));
}
