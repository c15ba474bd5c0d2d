/** The course's JSON for a position, in which the first player is the one to act. */
import * as v from 'valibot';
import { checkOptions, checkState, read } from '../check.js';
import { FishError } from '../errors.js';
import { checkText, parseJson } from '../notation/json-text.js';
import { Kernel } from '../kernel/kernel.js';
import { limits } from '../limits.js';
import type { Rules, RulesName } from '../game/rules.js';
import {
  boardSchema,
  colorSchema,
  limited,
  list,
  oneOf,
  positionSchema,
  record,
  rulesSchema,
  type Schema,
} from '../game/schemas.js';
import { penguinsFor } from '../game/setup.js';
import { colors, type Board, type Color, type Position, type State } from '../game/state.js';
import { giveTurn, seatTurn } from '../game/turn.js';

/** A player in the course's JSON. */
export interface CoursePlayer {
  readonly color: Color;
  readonly score: number;
  readonly places: readonly Position[];
  /** The tiles taken, for the tie-break of the boxed game. 0 if absent. */
  readonly tiles?: number | undefined;
}

/** A position in the course's JSON. The first player acts next. */
export interface CourseState {
  readonly players: readonly CoursePlayer[];
  readonly board: Board;
}

/** What the course's JSON does not say. */
export interface ParseStateOptions {
  /** `course` by default. */
  readonly rules?: Rules | RulesName | undefined;
  /**
   * `moving` by default, whatever the penguin counts. `detect` chooses `placing` if nobody has
   * scored, and the penguins that are missing can still be placed in turn.
   */
  readonly phase?: 'placing' | 'moving' | 'detect' | undefined;
}

const countSchema = limited(0, limits.score);
const phaseSchema = oneOf(['placing', 'moving', 'detect']);
const playerSchema = record({
  color: colorSchema,
  score: countSchema,
  places: list(positionSchema, limits.penguins, 'positions'),
  tiles: v.optional(countSchema),
});
export const playersSchema: Schema<CoursePlayer[]> = list(playerSchema, colors.length, 'players');
const stateSchema = record({ players: playersSchema, board: boardSchema });

/**
 * Reads the course's State, as a parsed JSON value or as text. The first player has the turn,
 * even if stuck.
 *
 * @example
 * parseState(JSON.parse(text), { rules: 'boxed' });
 */
export function parseState(json: unknown, options: ParseStateOptions = {}): State {
  const value = typeof json === 'string' ? parseJson(checkText(json, 'State'), 'State') : json;
  return readState(value, '$', checkOptions(options));
}

/** `parseState` for a State that stands at `path` within a larger value. */
export function readState(json: unknown, path: string, options: ParseStateOptions = {}): State {
  const { rules = 'course', phase = 'moving' } = options;
  read(phaseSchema, phase, 'phase');
  const position = read(stateSchema, json, path);
  checkPosition(position, path);
  const { players, board } = position;
  const state: State = {
    rules: read(rulesSchema, rules, 'rules'),
    phase: 'placing',
    board,
    players: players.map(({ color, score, tiles = 0, places }) => ({
      color,
      score,
      tiles,
      penguins: places,
    })),
    turn: 0,
    penguinsEach: penguinsFor(Math.max(players.length, 2)),
    removed: [],
  };
  if (phase === 'moving' || (phase === 'detect' && !looksLikePlacing(state))) {
    return seatTurn(state, 0, new Kernel(state));
  }
  // Another referee may deal more penguins, and a player who is asked to place has one left.
  const penguinsEach = Math.max(state.penguinsEach, (players[0]?.places.length ?? 0) + 1);
  return giveTurn({ ...state, penguinsEach }, 0);
}

/** Whether nobody has scored, and a round of placing could be under way and be completed. */
function looksLikePlacing(state: State): boolean {
  const { players, penguinsEach } = state;
  const missing = players.map(({ penguins }) => penguinsEach - penguins.length);
  const [due = 0] = missing;
  return (
    due > 0 &&
    players.every(({ score }) => score === 0) &&
    missing.every((count) => count === due || count === due - 1) &&
    missing.reduce((sum, count) => sum + count) <= new Kernel(state).placements().length
  );
}

/**
 * A state in the course's JSON, with the player to act first. Players carry `tiles` only under
 * rules that count them.
 */
export function formatState(state: State): CourseState {
  checkState(state);
  const { rules, players, turn, board } = state;
  const order = [...players.slice(turn), ...players.slice(0, turn)];
  return {
    players: order.map(({ color, score, tiles, penguins: places }) =>
      rules.tilesBreakTies ? { color, score, places, tiles } : { color, score, places },
    ),
    board,
  };
}

function checkPosition({ players, board }: CourseState, root: string): void {
  const taken = new Set<number>();
  players.forEach(({ color, places }, seat) => {
    if (players.findIndex((other) => other.color === color) < seat) {
      throw fault(
        `${root}.players[${seat}].color`,
        `repeats "${color}": each player needs their own`,
      );
    }
    places.forEach((at, index) => {
      const [row, column] = at;
      const cell = row * limits.columns + column;
      if (!board[row]?.[column] || taken.has(cell)) {
        const what = taken.has(cell) ? 'another penguin' : 'no tile';
        const path = `${root}.players[${seat}].places[${index}]`;
        throw fault(path, `is [${row},${column}], where the board has ${what}`, at);
      }
      taken.add(cell);
    });
  });
}

function fault(path: string, problem: string, at?: Position): FishError {
  return new FishError('invalid-input', `${path} ${problem}.`, { path, at });
}
