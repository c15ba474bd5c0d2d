/** The course's JSON for a position, in which the first player is the one to act. */
import { parseJson } from '@games/core';
import { limited, list, looseRecord, oneOf, type Schema } from '@games/core/schema';
import * as v from 'valibot';
import { checkOptions, checkState, checkText, read } from '../check.js';
import { FishError } from '../errors.js';
import type { Rules, RulesName } from '../game/rules.js';
import { boardSchema, colorSchema, positionSchema, rulesSchema } from '../game/schemas.js';
import { penguinsFor } from '../game/setup.js';
import {
  colors,
  phases,
  type Board,
  type Color,
  type Phase,
  type Position,
  type State,
} from '../game/state.js';
import { giveTurn, seatTurn } from '../game/turn.js';
import { Kernel, NONE } from '../kernel/kernel.js';
import { limits } from '../limits.js';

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
  /**
   * Not part of the course's State, which is always read as moving. `formatState` adds it while
   * penguins are placed, and after a forfeit has ended the game.
   */
  readonly phase?: Phase | undefined;
  /** Goes with `placing`, if a removal has left it other than 6 − N. */
  readonly penguinsEach?: number | undefined;
}

/** What the course's JSON does not say. */
export interface ParseStateOptions {
  /** `course` by default. */
  readonly rules?: Rules | RulesName | undefined;
  /**
   * By default the State's own `phase`, and without one `moving`, whatever the penguin counts.
   * `detect` also goes by the State's own. Without one it chooses `placing` if nobody has scored,
   * and the penguins that are missing can still be placed in turn.
   */
  readonly phase?: 'placing' | 'moving' | 'detect' | undefined;
}

const countSchema = limited(0, limits.score);
const phaseSchema = oneOf(['placing', 'moving', 'detect']);
const playerSchema = looseRecord({
  color: colorSchema,
  score: countSchema,
  places: list(positionSchema, limits.penguins, 'positions'),
  tiles: v.optional(countSchema),
});
export const playersSchema: Schema<CoursePlayer[]> = list(playerSchema, colors.length, 'players');
export const penguinsEachSchema = v.optional(limited(1, limits.penguins));
const positionFields = looseRecord({ players: playersSchema, board: boardSchema });
const phaseFields = looseRecord({
  phase: v.optional(oneOf(phases)),
  penguinsEach: penguinsEachSchema,
});

/**
 * Reads the course's State, as a parsed JSON value or as text. The first player has the turn,
 * even if stuck.
 *
 * @example
 * parseState(JSON.parse(text), { rules: 'boxed' });
 */
export function parseState(json: unknown, options: ParseStateOptions = {}): State {
  const value =
    typeof json === 'string' ? parseJson(FishError, 'State', checkText('State', json)) : json;
  const { rules, phase: asked } = checkOptions(options, ['rules', 'phase']);
  if (asked !== undefined) read(phaseSchema, asked, 'phase');
  const state = readPosition(value, '$', rules);
  if (asked === 'moving') return inPhase(state, asked);
  const { phase, penguinsEach = state.penguinsEach } = read(phaseFields, value);
  const guess = asked === 'detect' && looksLikePlacing(state) ? 'placing' : 'moving';
  return inPhase({ ...state, penguinsEach }, asked === 'placing' ? asked : (phase ?? guess));
}

/** Reads the course's exact State, which stands at `path` within a larger value. */
export function readState(
  json: unknown,
  path: string,
  phase: Phase = 'moving',
  rules?: Rules | RulesName,
  penguinsEach?: number,
): State {
  const state = readPosition(json, path, rules);
  return inPhase(penguinsEach ? { ...state, penguinsEach } : state, phase);
}

function readPosition(json: unknown, path: string, rules: Rules | RulesName = 'course'): State {
  const position = read(positionFields, json, path);
  checkPosition(position, path);
  const { players, board } = position;
  return {
    rules: read(rulesSchema, rules, 'rules'),
    phase: 'over',
    board,
    players: players.map(({ color, score, tiles = 0, places }) => ({
      color,
      score,
      tiles,
      penguins: places,
    })),
    turn: 0,
    penguinsEach: penguinsFor(players.length),
    removed: [],
  };
}

function inPhase(state: State, phase: Phase): State {
  if (phase === 'over') return state;
  if (phase === 'moving') return seatTurn(state, 0, new Kernel(state));
  // Another referee may deal more penguins, and a player who is asked to place has one left.
  const asked = Math.min((state.players[0]?.penguins.length ?? 0) + 1, limits.penguins);
  return giveTurn({ ...state, phase, penguinsEach: Math.max(state.penguinsEach, asked) }, 0);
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
 * rules that count them, and `phase` is added where the game would otherwise read back as another.
 */
export function formatState(state: State): CourseState {
  const json = courseState(state);
  const { phase, penguinsEach, players } = state;
  if (phase === 'moving' || (phase === 'over' && !isCutShort(state))) return json;
  const isUsual = phase === 'over' || penguinsEach === penguinsFor(players.length);
  return isUsual ? { ...json, phase } : { ...json, phase, penguinsEach };
}

const isCutShort = (state: State) => new Kernel(state).nextMover(0) !== NONE;

/** The course's exact State, for its harnesses and its protocol. */
export function courseState(state: State): CourseState {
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
