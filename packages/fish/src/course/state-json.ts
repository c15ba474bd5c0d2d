/** The course's JSON for a position, in which the first player is the one to act. */
import { parseJson } from '@games/core';
import {
  checkFields,
  checkInteger,
  checkList,
  checkOneOf,
  checkOptions,
  checkText,
} from '../check.js';
import { checkPlayers, checkState } from '../game/check-state.js';
import { FishError } from '../errors.js';
import { canMove } from '../game/play.js';
import type { Rules, RulesName } from '../game/rules.js';
import { readBoard, readRules } from '../game/shapes.js';
import { penguinsFor } from '../game/setup.js';
import {
  colors,
  copyPlayer,
  phases,
  type Board,
  type Color,
  type Phase,
  type Player,
  type Position,
  type State,
} from '../game/state.js';
import { giveTurn, seatTurn } from '../game/turn.js';
import { lend } from '../kernel/load.js';
import { limits } from '../limits.js';

/** A player in the course's JSON. */
export interface CoursePlayer {
  /** No two players have the same. */
  readonly color: Color;
  /** The fish taken so far. */
  readonly score: number;
  /** Where the player's penguins stand. */
  readonly places: readonly Position[];
  /** The tiles taken, for the tie-break of the boxed game. 0 if absent. */
  readonly tiles?: number | undefined;
}

/** A position in the course's JSON. The first player acts next. */
export interface CourseState {
  /** In the order of play, from the one to act. */
  readonly players: readonly CoursePlayer[];
  /** Rows may be ragged: a missing cell is a hole. */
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
  if (asked !== undefined) checkOneOf('phase', asked, ['placing', 'moving', 'detect']);
  const state = readLayout(value, '$', rules);
  const { phase, penguinsEach } = value as CourseState;
  const guess = asked === 'detect' && looksLikePlacing(state) ? 'placing' : 'moving';
  if (asked && asked !== 'detect') return inPhase(state, asked, '$', penguinsEach);
  return inPhase(state, checkOneOf('$.phase', phase ?? guess, phases), '$', penguinsEach);
}

/** Reads the course's exact State, which stands at `path` within a larger value. */
export function readState(
  json: unknown,
  path: string,
  phase: Phase = 'moving',
  rules?: Rules,
  penguinsEach?: number,
): State {
  return inPhase(readLayout(json, path, rules), phase, path, penguinsEach);
}

/** The board and the players, as a game that is over. The course's JSON may have other keys. */
function readLayout(json: unknown, path: string, rules: Rules | RulesName = 'course'): State {
  const fields = checkFields(path, json, ['players', 'board']);
  const listed = checkList(`${path}.players`, fields.players, colors.length, 'players');
  const board = readBoard(`${path}.board`, fields.board);
  const players = Array.from(listed, (player, seat) => {
    const given = checkFields(`${path}.players[${seat}]`, player, ['color', 'score', 'places']);
    const { color, score, tiles = 0, places } = given;
    return { color, score, tiles, penguins: places } as Player;
  });
  checkPlayers(`${path}.players`, players, board, 'places', limits.score);
  return {
    rules: readRules('rules', rules),
    phase: 'over',
    board,
    players: players.map(copyPlayer),
    turn: 0,
    penguinsEach: penguinsFor(players.length),
    removed: [],
  };
}

function inPhase(state: State, phase: Phase, path: string, share = state.penguinsEach): State {
  if (phase === 'over') return state;
  if (phase === 'moving') return seatTurn(state, 0, lend(state));
  checkInteger(`${path}.penguinsEach`, share, 1, limits.penguins);
  // Another referee may deal more penguins, and a player who is asked to place has one left.
  const asked = Math.min((state.players[0]?.penguins.length ?? 0) + 1, limits.penguins);
  return giveTurn({ ...state, phase, penguinsEach: Math.max(share, asked) }, 0);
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
    missing.reduce((sum, count) => sum + count) <= lend(state).placements().length
  );
}

/**
 * A state in the course's JSON, with the player to act first. Players carry `tiles` only under
 * rules that count them, and `phase` is added where the game would otherwise read back as another.
 */
export function formatState(state: State): CourseState {
  const json = courseState(state);
  const { phase, penguinsEach, players } = state;
  if (phase === 'moving' || (phase === 'over' && !canMove(state))) return json;
  const isUsual = phase === 'over' || penguinsEach === penguinsFor(players.length);
  return isUsual ? { ...json, phase } : { ...json, phase, penguinsEach };
}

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
