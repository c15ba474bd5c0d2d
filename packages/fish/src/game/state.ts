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

/** Penguins are placed, then moved, until nobody can move or a forfeit leaves one player. */
export type Phase = 'placing' | 'moving' | 'over';

export const phases: readonly Phase[] = ['placing', 'moving', 'over'];

/** A player who is still in the game. */
export interface Player {
  /** It names the player in actions. */
  readonly color: Color;
  /** Fish on the tiles left so far. `standings` adds what the rules award at the end. */
  readonly score: number;
  /** How many tiles the player has left so far. */
  readonly tiles: number;
  /** Where the player's penguins stand, in the order placed. */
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
  /** Who leaves. */
  readonly player: Color;
  /** `resigned`, `timed-out`, `failed`, `cheated`, or `no-tile` if there was nowhere to place. */
  readonly reason: (typeof removalReasons)[number];
  /** What happened, as a sentence. */
  readonly message?: string | undefined;
}

/** A game at one moment, as plain JSON data. */
export interface State {
  /** They stay the same for the whole game. */
  readonly rules: Rules;
  /** Whether penguins are being placed or moved, or the game is over. */
  readonly phase: Phase;
  /** Always a rectangle. The cell under a penguin still shows its fish. */
  readonly board: Board;
  /** The players still in the game, in seating order. Empty once all are removed. */
  readonly players: readonly Player[];
  /** The index in `players` of the one to act. It means nothing once the game is over. */
  readonly turn: number;
  /** How many penguins each player places. */
  readonly penguinsEach: number;
  /** The players who have left, in the order that they did. */
  readonly removed: readonly Removal[];
}

/** Puts a penguin on a free tile. */
export interface Place {
  /** The kind of action. */
  readonly type: 'place';
  /** Who places. */
  readonly player: Color;
  /** The tile for the penguin. */
  readonly at: Position;
}

/** Slides a penguin in a straight line, and scores the tile it leaves. */
export interface Move {
  /** The kind of action. */
  readonly type: 'move';
  /** Who moves. */
  readonly player: Color;
  /** Where the penguin stands. */
  readonly from: Position;
  /** Where it stops. */
  readonly to: Position;
}

/**
 * Passes the turn of a player who cannot move. `apply` passes over such players by itself,
 * so only a parsed position or a node of the game tree ever waits for a skip.
 */
export interface Skip {
  /** The kind of action. */
  readonly type: 'skip';
  /** Who is stuck. */
  readonly player: Color;
}

/** A referee's decision to put a player out, in turn or not. A lone survivor plays on. */
export interface Remove extends Removal {
  /** The kind of action. */
  readonly type: 'remove';
}

/** A player leaves as with `remove`, and if only one is left, that one has won at once. */
export interface Forfeit extends Removal {
  /** The kind of action. */
  readonly type: 'forfeit';
}

/** Anything that changes a state. */
export type Action = Place | Move | Skip | Remove | Forfeit;
