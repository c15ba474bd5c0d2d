import { createBoard, createGame, type BoardOptions, type RulesName } from '../src/index.js';
import { load } from '../src/kernel/load.js';

/** What a game of self-play starts from. */
export interface Setup {
  readonly rules: RulesName;
  readonly players: number;
  readonly board: BoardOptions & { readonly seed: number };
}

/** One game of self-play. A file of games has one on each line. */
export interface GameRecord extends Setup {
  /** Until every floe was decided. */
  readonly turns: readonly Turn[];
  readonly finalScores: readonly number[];
}

export interface Turn {
  readonly seat: number;
  readonly move: number;
  /** Each seat's final fish, as the search of this position expected them. */
  readonly forecast: readonly number[];
  /** Whether the move was drawn at random in place of the search's. */
  readonly isRandom: boolean;
}

export function kernelOf({ rules, players, board }: Setup) {
  return load(createGame({ rules, players, board: createBoard(board) }));
}
