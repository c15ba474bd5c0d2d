import { forfeitReasons } from '@games/core';
import type { Rules } from './rules.js';

/** The players' colours, in the order in which a new game seats them. */
export const colors = Object.freeze(['red', 'white', 'brown', 'black'] as const);

/** A player's colour, which also names the player in actions. */
export type Color = (typeof colors)[number];

/** A cell, counted from 0 with row 0 on top. */
export type Position = readonly [row: number, column: number];

/** Rows of cells, each holding 1 to 5 fish, or 0 for a hole. */
export type Board = readonly (readonly number[])[];

export const phases = ['placing', 'moving', 'over'] as const;

/** Penguins are placed, then moved, until nobody can move or a forfeit leaves one player. */
export type Phase = (typeof phases)[number];

/** A player who is still in the game. */
export interface Player {
  readonly color: Color;
  /** Fish on the tiles left so far. `standings` adds what the rules award at the end. */
  readonly score: number;
  /** How many tiles the player has left so far. */
  readonly tiles: number;
  readonly penguins: readonly Position[];
}

/** A player who shares nothing with the original. */
export function copyPlayer({ color, score, tiles, penguins }: Player): Player {
  return { color, score, tiles, penguins: penguins.map((at) => [at[0], at[1]]) };
}

/** Why a player can leave a game. */
export const removalReasons = [...forfeitReasons, 'no-tile'] as const;

/** A player who has left the game, and is not ranked. */
export interface Removal {
  readonly player: Color;
  readonly reason: (typeof removalReasons)[number];
  /** What happened, as a sentence. */
  readonly message?: string | undefined;
}

/** A game at one moment, as plain JSON data. */
export interface State {
  readonly rules: Rules;
  readonly phase: Phase;
  /** Always a rectangle. The cell under a penguin still shows its fish. */
  readonly board: Board;
  /** The players still in the game, in seating order. Empty once all are removed. */
  readonly players: readonly Player[];
  /** The index in `players` of the one to act. It means nothing once the game is over. */
  readonly turn: number;
  /** How many penguins each player places. */
  readonly penguinsEach: number;
  readonly removed: readonly Removal[];
}

/** Puts a penguin on a free tile. */
export interface Place {
  readonly type: 'place';
  readonly player: Color;
  readonly at: Position;
}

/** Slides a penguin in a straight line, and scores the tile it leaves. */
export interface Move {
  readonly type: 'move';
  readonly player: Color;
  readonly from: Position;
  readonly to: Position;
}

/**
 * Passes the turn of a player who cannot move. `apply` passes over such players by itself,
 * so only a parsed position or a node of the game tree ever waits for a skip.
 */
export interface Skip {
  readonly type: 'skip';
  readonly player: Color;
}

/** A referee's decision to put a player out, in turn or not. A lone survivor plays on. */
export interface Remove extends Removal {
  readonly type: 'remove';
}

/** A player leaves as with `remove`, and if only one is left, that one has won at once. */
export interface Forfeit extends Removal {
  readonly type: 'forfeit';
}

/** Anything that changes a state. */
export type Action = Place | Move | Skip | Remove | Forfeit;
